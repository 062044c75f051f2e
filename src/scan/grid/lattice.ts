/** Links patches of like size into lattices with mild perspective. */

import type { Point } from '../types.js';
import { fitHomography, invert, project, type Homography } from './homography.js';
import { isWithinAspect, type Patch } from './patches.js';

/** A patch, and the column and row of the cell that it is in. */
export interface Member {
  readonly patch: Patch;
  readonly cell: Point;
}

export interface Lattice {
  /** From column and row to pixels. Whole numbers are the cells' centres. */
  readonly map: Homography;
  /** About how many pixels a cell spans. */
  readonly pitch: number;
  readonly members: readonly Member[];
}

const MAX_SIDE_RATIO = 1.55;
const MAX_ASPECT = 1.5;
/** How far from its cell's centre a patch may be, in cells. Big cubes have wider outer rows. */
const MAX_OFFSET = 0.27;
/** How many cells from the first patch the lattice reaches at each step of its growth. */
const REACHES = [1, 2, 3, 5, 7];
const MAX_SEEDS = 150;
/** The first guess counts this little, and only decides what the members leave open. */
const GUESS_WEIGHT = 0.01;
const STIFFNESS = 1;

const lengthOf = ([x, y]: Point): number => Math.sqrt(x * x + y * y);

function isAlike(a: Patch, b: Patch): boolean {
  return a.side < MAX_SIDE_RATIO * b.side && b.side < MAX_SIDE_RATIO * a.side;
}

/** The steps to the next column and row, turned so that the first points most nearly right. */
function upright(first: Point, second: Point): [across: Point, down: Point] {
  const isFlatter = Math.abs(first[0] * second[1]) > Math.abs(first[1] * second[0]);
  const [across, down] = isFlatter ? [first, second] : [second, first];
  const toward = ([x, y]: Point, sign: number): Point => (sign < 0 ? [-x, -y] : [x, y]);
  return [toward(across, across[0]), toward(down, down[1])];
}

/** A lattice of one cell, with its axes toward the nearest neighbours. */
function guessLattice(seed: Patch, alike: readonly Patch[]): Lattice | undefined {
  const steps = alike
    .map(({ x, y }): Point => [x - seed.x, y - seed.y])
    .filter((step) => lengthOf(step) > 0.85 * seed.side && lengthOf(step) < 2.2 * seed.side)
    .sort((a, b) => lengthOf(a) - lengthOf(b));
  if (steps.length === 0) return undefined;
  const [x, y] = steps[0];
  const pitch = lengthOf(steps[0]);
  const isCrosswise = (step: Point): boolean =>
    lengthOf(step) < 1.35 * pitch &&
    Math.abs(step[0] * x + step[1] * y) < 0.4 * pitch * lengthOf(step);
  const [across, down] = upright([x, y], steps.find(isCrosswise) ?? [-y, x]);
  const map = [across[0], down[0], seed.x, across[1], down[1], seed.y, 0, 0, 1];
  return { map, pitch, members: [] };
}

const DIAGONALS: readonly Point[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** The lattice that best fits these members. */
export function refit({ map, pitch }: Lattice, members: readonly Member[]): Lattice {
  const pairs = [
    ...members.map(({ cell, patch }) => ({
      from: cell,
      to: [patch.x, patch.y] as const,
      weight: 1,
    })),
    ...DIAGONALS.map((from) => ({ from, to: project(map, ...from), weight: GUESS_WEIGHT })),
  ];
  return { map: fitHomography(pairs, STIFFNESS * pitch ** 2), pitch, members };
}

/** Whether a patch is about square once the lattice's slant is undone. */
function isSquareIn([a, b, , c, d]: Homography, { spread: [xx, xy, yy] }: Patch): boolean {
  const product = (x: number, y: number, otherX: number, otherY: number): number =>
    x * otherX * xx + (x * otherY + y * otherX) * xy + y * otherY * yy;
  return isWithinAspect(product(a, b, a, b), product(a, b, c, d), product(c, d, c, d), MAX_ASPECT);
}

/** The patch nearest to the centre of each cell within reach. */
function membersOf({ map }: Lattice, patches: readonly Patch[], reach: number): Member[] {
  const inverse = invert(map);
  const nearest = new Map<string, Member & { offset: number }>();
  for (const patch of patches) {
    const [u, v] = project(inverse, patch.x, patch.y);
    const cell: Point = [Math.round(u), Math.round(v)];
    const offset = lengthOf([u - cell[0], v - cell[1]]);
    if (!(offset < MAX_OFFSET) || Math.max(Math.abs(cell[0]), Math.abs(cell[1])) > reach) continue;
    if (!isSquareIn(inverse, patch)) continue;
    const key = cell.join();
    if (offset < (nearest.get(key)?.offset ?? Infinity)) nearest.set(key, { patch, cell, offset });
  }
  return dropStrays([...nearest.values()]);
}

/** Clutter that happens to lie on the lattice would bend it, and seldom has neighbours. */
function dropStrays(members: readonly Member[]): Member[] {
  const touch = (a: Member, b: Member): boolean =>
    a !== b && Math.abs(a.cell[0] - b.cell[0]) <= 1 && Math.abs(a.cell[1] - b.cell[1]) <= 1;
  return members.filter((member) => members.some((other) => touch(member, other)));
}

/** The lattices that the patches form, with those that cover most first. */
export function findLattices(patches: readonly Patch[]): Lattice[] {
  const lattices: Lattice[] = [];
  /** A patch seeds a lattice unless two hold it already: the first may have begun askew. */
  const uses = new Map<Patch, number>();
  for (const seed of patches.toSorted((a, b) => b.side - a.side).slice(0, MAX_SEEDS)) {
    if ((uses.get(seed) ?? 0) >= 2) continue;
    const alike = patches.filter((patch) => isAlike(patch, seed));
    let lattice = guessLattice(seed, alike);
    if (!lattice) continue;
    for (const reach of REACHES) {
      const members = membersOf(lattice, alike, reach);
      if (members.length <= lattice.members.length) break;
      lattice = refit(lattice, members);
    }
    for (const { patch } of lattice.members) uses.set(patch, (uses.get(patch) ?? 0) + 1);
    if (lattice.members.length > 0) lattices.push(lattice);
  }
  const coverOf = ({ members }: Lattice): number =>
    members.reduce((total, { patch }) => total + patch.side, 0);
  return lattices.sort((a, b) => coverOf(b) - coverOf(a));
}
