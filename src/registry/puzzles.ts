import { readChoice } from '../core/options.js';
import type { PuzzleKit, StateOptions } from '../core/puzzle.js';
import { cubeModel, installMatcher } from '../puzzles/cube/cube.js';
import { isPlainState, readPlainCube } from '../puzzles/cube/plain.js';
import { needsFullReader } from '../puzzles/cube/readers.js';
import { LazyModule } from '../util/lazy.js';

interface PuzzleDescriptor {
  readonly label: string;
  readonly load: () => Promise<{ kit: PuzzleKit }>;
}

/** Keeps the ids in the type, and the modules' own types out of the published declarations. */
const describePuzzles = <Id extends string>(
  puzzles: Record<Id, PuzzleDescriptor>,
): Readonly<Record<Id, PuzzleDescriptor>> => puzzles;

/** Every puzzle. The first is the default. */
export const PUZZLES = describePuzzles({
  cube: { label: 'Cube', load: () => import('../puzzles/cube/index.js') },
  pyraminx: { label: 'Pyraminx', load: () => import('../puzzles/pyraminx/index.js') },
  megaminx: { label: 'Megaminx', load: () => import('../puzzles/megaminx/index.js') },
  skewb: { label: 'Skewb', load: () => import('../puzzles/skewb/index.js') },
  square1: { label: 'Square-1', load: () => import('../puzzles/square1/index.js') },
  clock: { label: 'Clock', load: () => import('../puzzles/clock/index.js') },
  fto: { label: 'FTO', load: () => import('../puzzles/fto/index.js') },
});

export type PuzzleId = keyof typeof PUZZLES;

export function readPuzzleId(value: unknown): PuzzleId {
  return readChoice('puzzle', value, Object.keys(PUZZLES) as PuzzleId[]);
}

/** All that most pages need of the cube. It comes with the element, and so needs no waiting. */
export const PLAIN_CUBE: PuzzleKit = { model: cubeModel, read: readPlainCube };

/** What a plain cube's `matches` needs. */
export const matcherModule = new LazyModule('The goals', async () =>
  installMatcher(await import('../puzzles/shared/goal.js')),
);

const kitModules: Partial<Record<string, LazyModule<{ kit: PuzzleKit }>>> = {};

export function kitModule(id: string): LazyModule<{ kit: PuzzleKit }> {
  const { label, load } = PUZZLES[id as PuzzleId];
  return (kitModules[id] ??= new LazyModule(`The ${label} code`, load));
}

export async function loadKit(id: string): Promise<PuzzleKit> {
  return (await kitModule(id).load()).kit;
}

/** Whether moves that were refused with this error may be read once the puzzle's kit has loaded. */
export function needsKitToRead(id: string | undefined, error: unknown, moves: unknown): boolean {
  return id === 'cube' && needsFullReader(error, moves);
}

/** A kit that can read this state without waiting, if there is one. */
export function kitIfLoaded(
  id: PuzzleId,
  state: string | undefined,
  { faceOrder }: StateOptions,
): PuzzleKit | undefined {
  const isPlain = id === 'cube' && !faceOrder && (state === undefined || isPlainState(state));
  return kitModule(id).value?.kit ?? (isPlain ? PLAIN_CUBE : undefined);
}
