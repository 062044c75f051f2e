import { readChoice } from '../../core/options.js';
import type { PuzzleId } from '../../registry/puzzles.js';

export interface WcaEvent {
  readonly puzzle: PuzzleId;
  readonly size?: number;
  /** Set where the event is not its puzzle's plain speed solve. */
  readonly format?: 'one-handed' | 'blindfolded' | 'fewest-moves';
}

const EVENTS = {
  '222': { puzzle: 'cube', size: 2 },
  '333': { puzzle: 'cube', size: 3 },
  '444': { puzzle: 'cube', size: 4 },
  '555': { puzzle: 'cube', size: 5 },
  '666': { puzzle: 'cube', size: 6 },
  '777': { puzzle: 'cube', size: 7 },
  '333bf': { puzzle: 'cube', size: 3, format: 'blindfolded' },
  '333fm': { puzzle: 'cube', size: 3, format: 'fewest-moves' },
  '333oh': { puzzle: 'cube', size: 3, format: 'one-handed' },
  '333mbf': { puzzle: 'cube', size: 3, format: 'blindfolded' },
  '444bf': { puzzle: 'cube', size: 4, format: 'blindfolded' },
  '555bf': { puzzle: 'cube', size: 5, format: 'blindfolded' },
  clock: { puzzle: 'clock' },
  fto: { puzzle: 'fto' },
  minx: { puzzle: 'megaminx' },
  pyram: { puzzle: 'pyraminx' },
  skewb: { puzzle: 'skewb' },
  sq1: { puzzle: 'square1' },
} as const satisfies Record<string, WcaEvent>;

/** The WCA's id for an event. */
export type EventId = keyof typeof EVENTS;

export const EVENT_IDS = Object.keys(EVENTS) as EventId[];

/** An id of digits may be given as a number. */
export function readEvent(value: unknown): WcaEvent & { readonly id: EventId } {
  const id = readChoice('event', typeof value === 'number' ? String(value) : value, EVENT_IDS);
  return { id, ...EVENTS[id] };
}
