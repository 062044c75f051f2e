import { BufferAttribute, BufferGeometry } from 'three';

type Vertex<Name extends string> = Readonly<Record<Name, readonly number[]>>;

/** Gathers vertices, each with a value for every attribute, and triangles between them. */
export class MeshBuilder<Name extends string> {
  readonly #vertices: Vertex<Name>[] = [];
  readonly #indices: number[] = [];

  /** `sizes` gives each attribute's number of components. */
  constructor(readonly sizes: Readonly<Record<Name, number>>) {}

  get indexCount(): number {
    return this.#indices.length;
  }

  /** Gives the vertex's number. */
  vertex(attributes: Vertex<Name>): number {
    return this.#vertices.push(attributes) - 1;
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
    for (const name in this.sizes) geometry.setAttribute(name, this.#attribute(name));
    return geometry.setIndex(new BufferAttribute(new Uint32Array(this.#indices), 1));
  }

  #attribute(name: Name): BufferAttribute {
    const size = this.sizes[name];
    const values = new Float32Array(size * this.#vertices.length);
    this.#vertices.forEach((vertex, at) => values.set(vertex[name], size * at));
    return new BufferAttribute(values, size);
  }

  #triangle(a: number, b: number, c: number): void {
    if (a !== b && b !== c && c !== a) this.#indices.push(a, b, c);
  }
}
