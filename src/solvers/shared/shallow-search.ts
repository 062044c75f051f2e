/**
 * An exact search to depth two, for a cube of any size. Near solved, each end of a turned block
 * shows as a mismatch plane: a plane between two layers across which some colour changes. So only
 * blocks that end at such planes need trying, and a cube with many is rejected at once.
 */

import type { Vec3 } from '../../geometry/vector.js';
import { playMoves, type Cube } from '../../puzzles/cube/cube.js';
import { FACES } from '../../puzzles/cube/faces.js';
import { moveOf, type CubeMove } from '../../puzzles/cube/move.js';

type BlockMetric = 'block' | 'outer-block';

/** By depth. One block leaves two planes, and a second adds two and may copy the first two. */
const MAX_MISMATCH_PLANES = [0, 2, 6];

/** For each axis, the layers with a mismatch on their negative side, unless there are too many. */
function mismatchPlanes({ stickers, size }: Cube, maxPlanes: number): number[][] | undefined {
  const planes = [new Set<number>(), new Set<number>(), new Set<number>()];
  function mark(direction: Vec3, line: number): void {
    const axis = direction.findIndex((component) => component !== 0);
    planes[axis].add(direction[axis] > 0 ? line : size - line);
  }
  let at = 0;
  for (const { right, down } of FACES) {
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++, at++) {
        if (column > 0 && stickers[at] !== stickers[at - 1]) mark(right, column);
        if (row > 0 && stickers[at] !== stickers[at - size]) mark(down, row);
      }
      if (planes[0].size + planes[1].size + planes[2].size > maxPlanes) return undefined;
    }
  }
  return planes.map((layers) => [...layers]);
}

/** Turning either side of a plane is the same but for a rotation, so the thinner is turned. */
function* movesAt(planes: number[][], size: number, metric: BlockMetric): Generator<CubeMove> {
  for (const [axis, layers] of planes.entries()) {
    for (const plane of layers) {
      const blocks = [2 * plane < size ? [0, plane] : [plane, size]];
      if (metric === 'block') {
        blocks.push(...layers.filter((end) => end > plane).map((end) => [plane, end]));
      }
      for (const [first, end] of blocks) {
        for (const quarters of [1, -1, 2]) {
          yield moveOf(size, { axis, first, last: end - 1, quarters });
        }
      }
    }
  }
}

function search(cube: Cube, depth: number, metric: BlockMetric): CubeMove[] | undefined {
  if (depth === 0) return cube.isSolved ? [] : undefined;
  const planes = mismatchPlanes(cube, MAX_MISMATCH_PLANES[depth]);
  for (const move of planes ? movesAt(planes, cube.size, metric) : []) {
    const rest = search(playMoves(cube, [move]), depth - 1, metric);
    if (rest) return [move, ...rest];
  }
  return undefined;
}

/** A shortest solution, if the cube is at most two moves from solved in any orientation. */
export function shallowSolution(cube: Cube, metric: BlockMetric): CubeMove[] | undefined {
  return search(cube, 0, metric) ?? search(cube, 1, metric) ?? search(cube, 2, metric);
}
