/** The record of an element's inputs: each one's value as it was set, and where it came from. */

import type { Model, Position } from '../../core/puzzle.js';
import { DEFAULT_KEYMAP } from '../../input/keymap.js';
import type { CountedStage } from '../../player/timeline.js';

export const DEFAULTS = {
  puzzle: 'cube',
  size: null,
  state: null,
  faceOrder: 'URFDLB',
  scramble: null,
  seed: null,
  alg: null,
  anchor: 'start',
  notation: 'sign',
  spelling: 'sign',
  solveStrategy: 'auto',
  goal: null,
  target: null,
  autosolve: false,
  autoplay: false,
  loop: false,
  playbackRate: 1,
  controls: null,
  interaction: 'auto',
  paintColor: 'U',
  gestures: 'cooperative',
  view: '3d',
  camera: null,
  attitude: null,
  orientation: null,
  mask: null,
  arrows: null,
  labels: null,
  stickers: 'clean',
  hints: false,
  levitate: false,
  tablesUrl: null,
  workerUrl: null,
  maxMemory: null,
  keymap: DEFAULT_KEYMAP,
  messages: null,
};

export type InputName = keyof typeof DEFAULTS;

/** The inputs from which the timeline is built. The others are settings. */
export const TIMELINE_INPUTS = [
  'puzzle',
  'size',
  'state',
  'faceOrder',
  'scramble',
  'seed',
  'alg',
  'anchor',
  'notation',
] as const;

/** `control` is a menu or a button. `fallback` is a default that stands in for a bad fit. */
export type Origin = 'page' | 'control' | 'load' | 'paint' | 'random' | 'fallback';

/** A random scramble, and what it was drawn for. */
export interface DrawnScramble {
  readonly moves: string;
  readonly model: Model;
  readonly seed?: unknown;
}

/** The stages of a solution that starts at move `start` of the timeline. */
export interface PlacedSolution {
  readonly start: number;
  readonly stages: readonly CountedStage[];
}

/** One step of painting, as what undoes it. */
export interface PaintStep {
  /** Each sticker that it changed, and the swatch that it covered. */
  readonly covered: readonly (readonly [sticker: number, swatch: number])[];
  readonly before: PaintStep | undefined;
}

export interface Entry {
  /** What the property reads back, unchecked. */
  readonly value: unknown;
  readonly origin: Origin;
  /** The entry that comes back when a fallback, or painting, ends. */
  readonly replaced?: Entry;
  /** For a painted `state`. Parsing its text could map a half-painted cube's colours anew. */
  readonly position?: Position;
  /** For a painted `state`: the settings that it was painted under, which would recolour it. */
  readonly pinned?: Partial<Inputs>;
  /** For a painted `state`. */
  readonly lastStep?: PaintStep;
  /** For a painted `state` that is just as Clear left it, and so not worth restoring. */
  readonly isCleared?: boolean;
  /** For a scanned `state`: the stickers that may have been misread. */
  readonly doubtful?: readonly number[];
  /** For a random `scramble`. */
  readonly drawn?: DrawnScramble;
  /** For a loaded `alg` that a dump wrote: it is in standard notation, and nobody's spelling. */
  readonly isGenerated?: boolean;
  /** For a loaded `alg`. */
  readonly solutions?: readonly PlacedSolution[];
}

export type Inputs = Readonly<Record<InputName, Entry>>;

export function entriesOf(
  values: Partial<Record<InputName, unknown>>,
  origin: Origin,
): Partial<Inputs> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, { value, origin }]),
  );
}

export const DEFAULT_INPUTS = entriesOf(DEFAULTS, 'page') as Inputs;

/** A boolean input, which may also be given as its attribute's text. */
export function isOn(flag: unknown): boolean {
  return flag === '' || (Boolean(flag) && flag !== 'false');
}

export function wantsRandom({ value }: Entry): boolean {
  return typeof value === 'string' && /^\s*random\s*$/i.test(value);
}
