import type { StickerArray } from '../../../core/puzzle.js';
import { rotate, rotationAbout } from '../../../geometry/pose.js';
import { dot, ORIGIN, type Vec3 } from '../../../geometry/vector.js';
import { mod, range } from '../../../util/numbers.js';
import { once } from '../../../util/once.js';
import { closestRotation } from '../closest-rotation.js';
import { hasCore, WHOLE, type CutLayer, type CutMove, type Design } from './design.js';
import { TOLERANCE } from './planes.js';
import { slotsByKind, stickersOf, type Slot, type Sticker } from './surface.js';

/** One orientation of the whole puzzle. */
export interface Orientation {
  /** The fewest rotations that lead to it. */
  readonly moves: readonly CutMove[];
  /** Where they take each face. */
  readonly faces: readonly number[];
}

export function layerContains({ axis, depth, upTo = Infinity }: CutLayer, point: Vec3): boolean {
  const height = dot(axis, point);
  return height > depth && height < upTo;
}

/** The move's angle, in radians anticlockwise. */
export function angleOf({ layer, amount }: CutMove): number {
  return (-2 * Math.PI * amount) / layer.order;
}

/** The amount that has the move's effect by the shorter way round. */
export function shortestAmount({ layer: { order }, amount }: CutMove): number {
  const rest = amount % order;
  return (Math.abs(rest) * 2 > order ? rest - Math.sign(rest) * order : rest) || 0;
}

/** Every move that a layer can make. */
export function movesOf(layer: CutLayer): CutMove[] {
  return range(layer.order - 1).map((step) => ({
    layer,
    amount: shortestAmount({ layer, amount: step + 1 }),
  }));
}

type LayerTest = (layer: CutLayer, point: Vec3) => boolean;

/** For each of a symmetric set of points, the one that a step of `layer` takes it to. */
function stepPermutation(points: readonly Vec3[], layer: CutLayer, isMoved: LayerTest): number[] {
  const rotation = rotationAbout(layer.axis, angleOf({ layer, amount: 1 }));
  return points.map((point, at) => {
    if (!isMoved(layer, point)) return at;
    const [x, y, z] = rotate(point, rotation);
    return points.findIndex(
      (other) =>
        Math.abs(other[0] - x) + Math.abs(other[1] - y) + Math.abs(other[2] - z) < TOLERANCE,
    );
  });
}

/** Gives, for any move, where it takes each point. Each layer's permutations are cached. */
function movePermutations(
  points: readonly Vec3[],
  isMoved: LayerTest,
): (move: CutMove) => readonly number[] {
  const known = new Map<CutLayer, number[][]>();
  return ({ layer, amount }) => {
    let powers = known.get(layer);
    if (!powers) {
      const step = stepPermutation(points, layer, isMoved);
      powers = [range(points.length)];
      while (powers.length < layer.order) {
        powers.push(powers[powers.length - 1].map((at) => step[at]));
      }
      known.set(layer, powers);
    }
    return powers[mod(amount, layer.order)];
  };
}

/** A design's stickers, and the permutations that its moves make of them. */
export class Mechanism {
  readonly stickers: readonly Sticker[];
  /** The slots of each kind of piece: kinds with more stickers first, and then outer ones first. */
  readonly kinds: readonly (readonly Slot[])[];
  /** Each sticker's colour when solved. Never changed. */
  readonly solved: Uint8Array;
  /** Where a move takes each sticker. */
  readonly destinations: (move: CutMove) => readonly number[];
  /** Every orientation, starting with the usual one. */
  readonly orientations = once(() => this.#findOrientations());
  /** Where a move takes each face. Faces follow the core. */
  readonly #faceDestinations: (move: CutMove) => readonly number[];

  constructor(readonly design: Design) {
    this.stickers = stickersOf(design);
    this.kinds = slotsByKind(design, this.stickers);
    this.solved = Uint8Array.from(this.stickers, ({ face }) => face);
    this.destinations = movePermutations(
      this.stickers.map(({ centre }) => centre),
      layerContains,
    );
    this.#faceDestinations = movePermutations(
      design.faces.map(({ normal }) => normal),
      (layer) => layerContains(layer, ORIGIN),
    );
  }

  layersNamed(names: readonly string[]): CutLayer[] {
    return names.flatMap((name) => this.design.layers.filter((layer) => layer.name === name));
  }

  /** Permutes one value for each sticker, in place. */
  carry(values: StickerArray, moves: readonly CutMove[]): void {
    const before = values.slice();
    for (const move of moves) {
      const destinations = this.destinations(move);
      before.set(values);
      for (let at = 0; at < destinations.length; at++) values[destinations[at]] = before[at];
    }
  }

  /** The rotation that `moves` amount to: the core's, or without one, that of most pieces. */
  netRotation(moves: readonly CutMove[]): readonly CutMove[] {
    const ofCore = this.#rotationOfCore(moves);
    if (hasCore(this.design)) return ofCore;
    const rotations = [ofCore, ...this.orientations().map((orientation) => orientation.moves)];
    return closestRotation(rotations, moves, (played) => {
      const stickers = Uint32Array.from(this.solved.keys());
      this.carry(stickers, played);
      return stickers;
    });
  }

  #rotationOfCore(moves: readonly CutMove[]): readonly CutMove[] {
    let faces = range(this.design.faces.length);
    for (const move of moves) {
      const step = this.#faceDestinations(move);
      faces = faces.map((face) => step[face]);
    }
    return this.orientations().find((each) => each.faces.join() === faces.join())?.moves ?? [];
  }

  #findOrientations(): Orientation[] {
    const rotations = this.design.layers.filter(({ depth }) => depth === WHOLE).flatMap(movesOf);
    const usual: Orientation = { moves: [], faces: range(this.design.faces.length) };
    // The first two faces are neighbours, so their places fix all the others.
    const keyOf = (faces: readonly number[]): number => faces[0] * faces.length + faces[1];
    const found = new Map([[keyOf(usual.faces), usual]]);
    for (const from of found.values()) {
      for (const rotation of rotations) {
        const step = this.#faceDestinations(rotation);
        const faces = from.faces.map((face) => step[face]);
        if (found.has(keyOf(faces))) continue;
        found.set(keyOf(faces), { moves: [...from.moves, rotation], faces });
      }
    }
    return [...found.values()];
  }
}
