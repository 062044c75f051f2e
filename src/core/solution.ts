import type { MessageValues } from './message-format.js';

/** What counts as one move. */
export type Metric = 'face' | 'outer-block' | 'block' | 'slice' | 'slash' | 'turn' | 'move';

export interface Stage {
  /** Stable. The element's `messages` has its name under this id, and its sentence under `id.description`. */
  readonly id: string;
  readonly name: string;
  readonly moves: string;
  /** A sentence that says what the stage does. */
  readonly description?: string;
  /** What fills the placeholders of those messages. */
  readonly values?: MessageValues;
  /** The stickers that it is about, as indices into the state text of the position to solve. */
  readonly stickers?: readonly number[];
}

export interface Solution {
  readonly moves: string;
  /** In `metric`. */
  readonly length: number;
  readonly metric: Metric;
  /** True only when it is proved that no solution is shorter. */
  readonly optimal: boolean;
  readonly strategy: string;
  /** Their moves, one after another, are `moves`. */
  readonly stages: readonly Stage[];
  /** With `count`, the next best answers, shortest first. */
  readonly alternatives?: readonly Solution[];
}

export interface Progress {
  readonly phase: 'download' | 'generate' | 'search';
  /** How much of the phase is done, from 0 to 1. */
  readonly fraction?: number;
  /** It is proved that no solution has this many moves or fewer. */
  readonly depth?: number;
  /** The best answer so far. */
  readonly best?: Solution;
}

export function joinMoves(parts: readonly string[]): string {
  return parts.filter((part) => part !== '').join(' ');
}

/** Completes a solution from its stages. */
export function solutionOf(parts: Omit<Solution, 'moves'>): Solution {
  return { moves: joinMoves(parts.stages.map((stage) => stage.moves)), ...parts };
}
