import { loadChunk } from '../core/chunk.js';
import type { PuzzleKit, StateOptions } from '../core/puzzle.js';
import { cubeModel } from '../puzzles/cube/cube.js';
import { readPlainFacelets } from '../puzzles/cube/formats/facelets.js';
import { readPlainCube } from '../puzzles/cube/plain.js';
import { PUZZLES, type PuzzleId } from './puzzles.js';

/** All that most pages need of the cube. It comes with the element, and so needs no waiting. */
export const PLAIN_CUBE: PuzzleKit = { model: cubeModel, read: readPlainCube };

const loaded = new Map<PuzzleId, PuzzleKit>();

export async function loadKit(id: PuzzleId): Promise<PuzzleKit> {
  const row = PUZZLES[id];
  const { kit } = await loadChunk<{ kit: PuzzleKit }>(`The ${row.label} code`, row.load);
  loaded.set(id, kit);
  return kit;
}

/** A kit that can read this state now, if one is at hand. */
export function kitAtHand(
  id: PuzzleId,
  state: string | undefined,
  { faceOrder }: StateOptions,
): PuzzleKit | undefined {
  const isPlain = id === 'cube' && !faceOrder && (state === undefined || readPlainFacelets(state));
  return loaded.get(id) ?? (isPlain ? PLAIN_CUBE : undefined);
}
