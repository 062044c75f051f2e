/**
 * An exact search to depth two, at any size. Near solved, each end of a turned block shows as a
 * seam: a plane between two layers across which some colour changes. So only blocks that end at
 * seams need trying, and a cube with many seams is given up at once.
 */

import type { Vec3 } from '../../geometry/vector.js';
import { playMoves, type Cube } from '../../puzzles/cube/cube.js';
import { FACES } from '../../puzzles/cube/faces.js';
import { moveOf, type CubeMove } from '../../puzzles/cube/move.js';

type BlockMetric = 'block' | 'outer-block';

/** By depth. One block leaves two seams, and a second adds two and may copy the first two. */
const MOST_SEAMS = [0, 2, 6];

/** For each axis, the layers that have a seam on their negative side, unless there are too many. */
function seamsOf({ stickers, size }: Cube, most: number): number[][] | undefined {
  const seams = [new Set<number>(), new Set<number>(), new Set<number>()];
  function mark(direction: Vec3, line: number): void {
    const axis = direction.findIndex((component) => component !== 0);
    seams[axis].add(direction[axis] > 0 ? line : size - line);
  }
  let at = 0;
  for (const { right, down } of FACES) {
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++, at++) {
        if (column > 0 && stickers[at] !== stickers[at - 1]) mark(right, column);
        if (row > 0 && stickers[at] !== stickers[at - size]) mark(down, row);
      }
      if (seams[0].size + seams[1].size + seams[2].size > most) return undefined;
    }
  }
  return seams.map((layers) => [...layers]);
}

/** Either side of a seam comes to the same but for a rotation, so the thinner one is turned. */
function* movesAt(seams: number[][], size: number, metric: BlockMetric): Generator<CubeMove> {
  for (const [axis, layers] of seams.entries()) {
    for (const seam of layers) {
      const blocks = [2 * seam < size ? [0, seam] : [seam, size]];
      if (metric === 'block') {
        blocks.push(...layers.filter((end) => end > seam).map((end) => [seam, end]));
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
  const seams = seamsOf(cube, MOST_SEAMS[depth]);
  for (const move of seams ? movesAt(seams, cube.size, metric) : []) {
    const rest = search(playMoves(cube, [move]), depth - 1, metric);
    if (rest) return [move, ...rest];
  }
  return undefined;
}

/** A shortest solution, if the cube is at most two moves from solved in any orientation. */
export function shallowSolution(cube: Cube, metric: BlockMetric): CubeMove[] | undefined {
  return search(cube, 0, metric) ?? search(cube, 1, metric) ?? search(cube, 2, metric);
}
