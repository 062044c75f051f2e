import type { StateScrambler } from '../../core/job.js';
import { playMoves } from '../../puzzles/cube/cube.js';
import { FACES, opposite, POSITIVE_FACES } from '../../puzzles/cube/faces.js';
import { invertMove, writeMoves, type CubeMove } from '../../puzzles/cube/move.js';
import { randomCube } from '../../puzzles/cube/random-stickers.js';
import { carryStickers } from '../../puzzles/cube/turning.js';
import { SIZE } from './moves.js';
import { solveReduced } from './reduced-3x3.js';
import { Reducer } from './reducer.js';
import { loadTables } from './tables.js';

/** The search is measured in candidates and never in time, so that a seed fixes the scramble. */
const BEAM_WIDTH = 30;
const PROBES = 1000;

/**
 * Rewrites moves meant for a solved cube with `colors` on its faces, for one held white up and
 * green in front. Wide moves stay on U, R and F: the other half's differ only by a rotation.
 */
function inStandardOrientation(moves: readonly CubeMove[], colors: readonly number[]): CubeMove[] {
  // At each face of the cube in hand, the face that the moves call it.
  const names = Uint8Array.from(FACES, (_, color) => colors.indexOf(color));
  return moves.map((move) => {
    const face = names.indexOf(move.face);
    if (move.inner === 1 || POSITIVE_FACES.includes(face)) return { ...move, face };
    const other = { ...move, face: opposite(face) };
    carryStickers(names, 1, [{ ...other, inner: 1 }]);
    return other;
  });
}

export const scramble4x4: StateScrambler = async (random, job) => {
  const cube = randomCube(random, SIZE);
  const reducer = new Reducer(cube.stickers, await loadTables(job));
  const [reduction] = await reducer.reduce(BEAM_WIDTH, job);
  const solution = [
    ...reduction.flat(),
    ...(await solveReduced(cube, reduction, { probes: PROBES }, job)),
  ];
  // The solver picks the final orientation. Ignoring it would recolour the state, with a bias.
  const { stickers } = playMoves(cube, solution);
  const colors = FACES.map((_, face) => stickers[face * SIZE ** 2]);
  return writeMoves(SIZE, inStandardOrientation(solution.map(invertMove).reverse(), colors));
};
