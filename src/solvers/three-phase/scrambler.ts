import type { StateScrambler } from '../../core/job.js';
import { playMoves } from '../../puzzles/cube/cube.js';
import { FACES, opposite, POSITIVE_FACES } from '../../puzzles/cube/faces.js';
import { invertMove, writeMoves, type CubeMove } from '../../puzzles/cube/move.js';
import { randomCube } from '../../puzzles/cube/random-stickers.js';
import { carryStickers } from '../../puzzles/cube/turning.js';
import { finish } from './finish.js';
import { SIZE } from './moves.js';
import { Reducer } from './reducer.js';
import { loadTables } from './tables.js';

/** The search is measured in candidates and never in time, so that a seed fixes the scramble. */
const BREADTH = 30;
const PROBES = 1000;

/**
 * Rewrites moves meant for a solved cube with `colors` on its faces, for one held white up and
 * green in front. Wide moves stay on U, R and F: the other half's turn is the same but for a rotation.
 */
function fromHome(moves: readonly CubeMove[], colors: readonly number[]): CubeMove[] {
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

export const scrambleFour: StateScrambler = async (random, job) => {
  const cube = randomCube(random, SIZE);
  const reducer = new Reducer(cube.stickers, await loadTables(job, 'generator'));
  const [reduction] = await reducer.reduce(BREADTH, job);
  const solution = [
    ...reduction.flat(),
    ...(await finish(cube, reduction, { probes: PROBES }, job)),
  ];
  // The solver picks which way up the cube ends. Ignoring that would recolour the state, and unevenly.
  const { stickers } = playMoves(cube, solution);
  const colors = FACES.map((_, face) => stickers[face * SIZE ** 2]);
  return writeMoves(SIZE, fromHome(solution.map(invertMove).reverse(), colors));
};
