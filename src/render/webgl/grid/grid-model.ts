import type { BufferGeometry, WebGLRenderer } from 'three';
import { rotate, rotationAbout, type Quaternion } from '../../../geometry/pose.js';
import type { GridBody, Slab } from '../../../geometry/shape.js';
import { add, AXES, scale, type Vec3 } from '../../../geometry/vector.js';
import type { Scene } from '../../scene.js';
import type { BodyModel } from '../body-model.js';
import type { ColorTable } from '../color-table.js';
import type { Uniforms } from '../material.js';
import { MeshBuilder } from '../mesh-builder.js';
import { StickerTextures } from '../sticker-textures.js';
import { Overview } from './overview.js';
import { GRID_SHADERS } from './shaders.glsl.js';

/** Below the turning layers, the turning layers, and above them. */
const BOXES = [0, 1, 2];
const TURNING_BOX = 1;
const SQUARE = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
];

/** Three whole cubes, which the vertex shader cuts down to their layers. */
function boxesOf({ faces }: GridBody): BufferGeometry {
  const builder = new MeshBuilder({ position: 3, right: 3, down: 3, part: 2 });
  for (const box of BOXES) {
    faces.forEach(({ normal, right, down }, face) => {
      const corners = SQUARE.map(([x, y]) => add(normal, add(scale(right, x), scale(down, y))));
      const part = [box, face];
      builder.polygon(corners.map((position) => builder.vertex({ position, right, down, part })));
    });
  }
  return builder.build();
}

/** A cube of any size as three boxes, whose stickers the fragment shader draws. */
export class GridModel implements BodyModel {
  readonly geometry: BufferGeometry;
  readonly surface = { shaders: GRID_SHADERS, start: 0, count: Infinity };
  readonly hints = this.surface;
  readonly uniforms: Uniforms;
  readonly stickers: StickerTextures;
  readonly #overview: Overview;
  #outerPoints: Vec3[] = [];

  constructor(
    readonly body: GridBody,
    renderer: WebGLRenderer,
  ) {
    const { size, faces } = body;
    this.geometry = boxesOf(body);
    this.stickers = new StickerTextures([size, size, faces.length], renderer);
    this.#overview = new Overview(size, faces.length, renderer);
    this.uniforms = {
      size: { value: size },
      overview: { value: this.#overview.texture },
      axis: { value: null },
      cuts: { value: null },
      spin: { value: null },
    };
  }

  update(scene: Scene, colorTable: ColorTable): void {
    this.#overview.update(...this.stickers.update(scene), colorTable);
    const { size } = this.body;
    const { turn } = scene;
    const whole: Slab = { axis: 0, first: 0, last: size - 1, angle: 0 };
    const { axis, first, last, angle } = turn ? this.body.slab(turn.move) : whole;
    const cuts = [0, first, last + 1, size].map((layer) => (2 * layer) / size - 1);
    const spin = rotationAbout(AXES[axis], angle * (turn?.progress ?? 0));
    this.uniforms.axis.value = AXES[axis];
    this.uniforms.cuts.value = cuts;
    this.uniforms.spin.value = spin;
    this.#outerPoints = BOXES.flatMap((box) => cornersOf(box, axis, cuts, spin));
  }

  outerPoints(): readonly Vec3[] {
    return this.#outerPoints;
  }

  floor(): number {
    return -1;
  }

  dispose(): void {
    this.geometry.dispose();
    this.stickers.dispose();
    this.#overview.texture.dispose();
  }
}

function cornersOf(box: number, axis: number, cuts: readonly number[], spin: Quaternion): Vec3[] {
  if (cuts[box] === cuts[box + 1]) return [];
  const [along, u, v] = [0, 1, 2].map((step) => AXES[(axis + step) % 3]);
  const corners = [cuts[box], cuts[box + 1]].flatMap((cut) =>
    SQUARE.map(([x, y]) => add(scale(along, cut), add(scale(u, x), scale(v, y)))),
  );
  return box === TURNING_BOX ? corners.map((corner) => rotate(corner, spin)) : corners;
}
