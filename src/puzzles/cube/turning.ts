import type { StickerArray } from '../../core/puzzle.js';
import { AXES, cross, dot, type Vec3 } from '../../geometry/vector.js';
import { FACES, faceToward, opposite, POSITIVE_FACES } from './faces.js';
import { blockOf, type BlockTurn, type CubeMove } from './move.js';

/** A direction on a face, in columns and rows. */
type FaceDirection = readonly [columns: number, rows: number];

/** One face of an axis's belt: the ring of four faces that its layers cross. */
interface BeltFace {
  readonly face: number;
  /** From one layer to the next. */
  readonly across: FaceDirection;
  /** The way its stickers travel in an anticlockwise turn. */
  readonly along: FaceDirection;
}

const BELTS: readonly (readonly BeltFace[])[] = AXES.map((axis, index) => {
  let normal = AXES[(index + 1) % 3];
  return Array.from({ length: 4 }, () => {
    const face = faceToward(normal);
    const onFace = (way: Vec3): FaceDirection => [
      dot(way, FACES[face].right),
      dot(way, FACES[face].down),
    ];
    normal = cross(axis, normal);
    return { face, across: onFace(axis), along: onFace(normal) };
  });
});

/**
 * Turns layers of a per-sticker array in place. A face's own N² stickers are not moved until
 * `flush`: only the way they are addressed turns, so any layer costs O(N).
 */
class LayerTurner {
  /** For each face: the index of its top left sticker, and the steps to the next column and row. */
  readonly #corner: number[];
  readonly #columnStep: number[];
  readonly #rowStep: number[];
  /** For each face of the belt being turned: where the current strip starts, and its steps. */
  readonly #start = new Int32Array(4);
  readonly #across = new Int32Array(4);
  readonly #along = new Int32Array(4);

  constructor(
    readonly values: StickerArray,
    readonly size: number,
  ) {
    this.#corner = FACES.map((_, face) => face * size * size);
    this.#columnStep = FACES.map(() => 1);
    this.#rowStep = FACES.map(() => size);
  }

  turn({ axis, first, last, quarters }: BlockTurn): void {
    const anticlockwise = quarters & 3;
    if (anticlockwise === 0) return;
    this.#addressBelt(BELTS[axis]);
    for (let layer = first; layer <= last; layer++) this.#cycleStrips(layer, anticlockwise);
    if (first === 0) this.#rotateFace(opposite(POSITIVE_FACES[axis]), anticlockwise);
    if (last === this.size - 1) this.#rotateFace(POSITIVE_FACES[axis], 4 - anticlockwise);
  }

  flush(): void {
    const { values, size } = this;
    FACES.forEach((_, face) => {
      const base = face * size * size;
      if (this.#corner[face] === base) return;
      const before = values.slice(base, base + size * size);
      const step = this.#columnStep[face];
      for (let row = 0, to = base; row < size; row++) {
        let from = this.#corner[face] - base + row * this.#rowStep[face];
        for (let column = 0; column < size; column++, from += step) values[to++] = before[from];
      }
    });
  }

  #addressBelt(belt: readonly BeltFace[]): void {
    const last = this.size - 1;
    for (let side = 0; side < 4; side++) {
      const { face, across, along } = belt[side];
      const columnStep = this.#columnStep[face];
      const rowStep = this.#rowStep[face];
      const column = across[0] + along[0] < 0 ? last : 0;
      const row = across[1] + along[1] < 0 ? last : 0;
      this.#start[side] = this.#corner[face] + column * columnStep + row * rowStep;
      this.#across[side] = across[0] * columnStep + across[1] * rowStep;
      this.#along[side] = along[0] * columnStep + along[1] * rowStep;
    }
  }

  #cycleStrips(layer: number, anticlockwise: number): void {
    if (anticlockwise === 2) {
      this.#swapStrips(layer, 0, 2);
      this.#swapStrips(layer, 1, 3);
      return;
    }
    const { values, size } = this;
    const [second, fourth] = anticlockwise === 1 ? [1, 3] : [3, 1];
    const along = this.#along;
    const [stepA, stepB, stepC, stepD] = [along[0], along[second], along[2], along[fourth]];
    let a = this.#stripStart(0, layer);
    let b = this.#stripStart(second, layer);
    let c = this.#stripStart(2, layer);
    let d = this.#stripStart(fourth, layer);
    for (let left = size; left > 0; left--, a += stepA, b += stepB, c += stepC, d += stepD) {
      const carried = values[d];
      values[d] = values[c];
      values[c] = values[b];
      values[b] = values[a];
      values[a] = carried;
    }
  }

  #swapStrips(layer: number, side: number, otherSide: number): void {
    const { values, size } = this;
    const stepA = this.#along[side];
    const stepB = this.#along[otherSide];
    let a = this.#stripStart(side, layer);
    let b = this.#stripStart(otherSide, layer);
    for (let left = size; left > 0; left--, a += stepA, b += stepB) {
      const carried = values[a];
      values[a] = values[b];
      values[b] = carried;
    }
  }

  #stripStart(side: number, layer: number): number {
    return this.#start[side] + layer * this.#across[side];
  }

  #rotateFace(face: number, clockwise: number): void {
    for (let quarter = 0; quarter < clockwise; quarter++) {
      const rowStep = this.#rowStep[face];
      this.#corner[face] += (this.size - 1) * rowStep;
      this.#rowStep[face] = this.#columnStep[face];
      this.#columnStep[face] = -rowStep;
    }
  }
}

/** Permutes any per-sticker array in place, as the moves would carry the stickers. */
export function carryStickers(
  values: StickerArray,
  size: number,
  moves: readonly CubeMove[],
): void {
  const turner = new LayerTurner(values, size);
  for (const move of moves) turner.turn(blockOf(size, move));
  turner.flush();
}

/** Each sticker's own number, ready to be carried. */
export function numberedStickers(size: number): Uint32Array {
  return new Uint32Array(6 * size * size).map((_, sticker) => sticker);
}

export function solvedStickers(size: number): Uint8Array {
  const stickers = new Uint8Array(6 * size * size);
  FACES.forEach((_, face) => stickers.fill(face, face * size * size, (face + 1) * size * size));
  return stickers;
}
