import { BufferAttribute, BufferGeometry } from 'three';

/** Gathers vertices, each with a value for every attribute, and triangles between them. */
export class MeshBuilder<Name extends string> {
  readonly #names: Name[];
  readonly #values: number[][];
  readonly #indices: number[] = [];
  #vertexCount = 0;

  /** `sizes` gives each attribute's number of components. */
  constructor(readonly sizes: Readonly<Record<Name, number>>) {
    this.#names = Object.keys(sizes) as Name[];
    this.#values = this.#names.map(() => []);
  }

  get indexCount(): number {
    return this.#indices.length;
  }

  /** Gives the vertex's number. */
  vertex(attributes: Readonly<Record<Name, readonly number[]>>): number {
    this.#names.forEach((name, at) => this.#values[at].push(...attributes[name]));
    return this.#vertexCount++;
  }

  /** A convex polygon, anticlockwise. */
  polygon(vertices: readonly number[]): void {
    for (let at = 2; at < vertices.length; at++) {
      this.#triangle(vertices[0], vertices[at - 1], vertices[at]);
    }
  }

  /** The strip between two anticlockwise loops of one length. A loop may repeat a vertex. */
  band(inner: readonly number[], outer: readonly number[]): void {
    for (let at = 0; at < inner.length; at++) {
      const next = (at + 1) % inner.length;
      this.#triangle(inner[at], outer[at], outer[next]);
      this.#triangle(inner[at], outer[next], inner[next]);
    }
  }

  build(): BufferGeometry {
    const geometry = new BufferGeometry();
    this.#names.forEach((name, at) => {
      const values = new Float32Array(this.#values[at]);
      geometry.setAttribute(name, new BufferAttribute(values, this.sizes[name]));
    });
    return geometry.setIndex(new BufferAttribute(new Uint32Array(this.#indices), 1));
  }

  #triangle(a: number, b: number, c: number): void {
    if (a !== b && b !== c && c !== a) this.#indices.push(a, b, c);
  }
}
