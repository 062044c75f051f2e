/** A part is a coordinate that follows a few sets of stickers. Its states are found by search. */

import type { TaskContext } from '../../core/task.js';
import { keyOf, type Permutation, type TurnSet } from './turn-set.js';

/** Each of `places` must hold one of the stickers `members`. */
export interface Requirement {
  readonly members: readonly number[];
  readonly places: readonly number[];
}

export interface Part {
  /** The same for parts with the same states and goals. */
  readonly key: string;
  readonly requirements: readonly Requirement[];
  /** Each state's number, by the places of its sets. */
  readonly states: ReadonlyMap<string, number>;
  /** The state after each turn, at `state * turnCount + turn`. */
  readonly moves: Int32Array;
  readonly goals: readonly number[];
}

/** A set with more states than this allows takes too long to list. */
const MAX_MOVE_TABLE = 2_500_000;
const STATES_PER_CHECKPOINT = 256;

/** Sorts within each set, since its stickers are alike. */
function stateKey(requirements: readonly Requirement[], places: number[]): string {
  let start = 0;
  for (const { members } of requirements) {
    for (let next = start + 1; next < start + members.length; next++) {
      const place = places[next];
      let at = next;
      for (; at > start && places[at - 1] > place; at--) places[at] = places[at - 1];
      places[at] = place;
    }
    start += members.length;
  }
  return keyOf(places);
}

function keyAt(requirements: readonly Requirement[], position: Permutation): string {
  const places: number[] = [];
  for (const { members } of requirements) for (const each of members) places.push(position[each]);
  return stateKey(requirements, places);
}

/** `undefined` if the turns cannot take this position to the part's goal. */
export function stateOf(part: Part, position: Permutation): number | undefined {
  return part.states.get(keyAt(part.requirements, position));
}

function isGoal(requirements: readonly Requirement[], state: string): boolean {
  let end = 0;
  return requirements.every(({ members, places }) => {
    const set = state.slice(end, (end += members.length));
    return places.every((place) => set.includes(String.fromCharCode(place)));
  });
}

/** Listing starts from the goal. With spare members there are many goals, so it starts at `starts`. */
function seedsOf(requirements: readonly Requirement[], starts: readonly Permutation[]): string[] {
  const isExact = requirements.every(({ members, places }) => members.length === places.length);
  if (!isExact) return [...new Set(starts.map((start) => keyAt(requirements, start)))];
  const goal = requirements.flatMap(({ places }) => places);
  return [stateKey(requirements, goal)];
}

export function partKey(
  requirements: readonly Requirement[],
  starts: readonly Permutation[],
): string {
  return JSON.stringify([requirements, seedsOf(requirements, starts)]);
}

/** `undefined` if it has too many states. */
export async function listPart(
  requirements: readonly Requirement[],
  { turns }: TurnSet,
  starts: readonly Permutation[],
  context: TaskContext,
): Promise<Part | undefined> {
  const seeds = seedsOf(requirements, starts);
  const states = new Map(seeds.map((seed, state) => [seed, state]));
  const moves: number[] = [];
  const goals: number[] = [];
  const places = Array.from(seeds[0], () => 0);
  for (const [key, state] of states) {
    if (isGoal(requirements, key)) goals.push(state);
    for (const turn of turns) {
      for (let at = 0; at < places.length; at++) places[at] = turn[key.charCodeAt(at)];
      const nextKey = stateKey(requirements, places);
      const next = states.get(nextKey) ?? states.size;
      if (next === states.size) states.set(nextKey, next);
      moves.push(next);
    }
    if (states.size * turns.length > MAX_MOVE_TABLE) return undefined;
    if (state % STATES_PER_CHECKPOINT === 0) await context.checkpoint();
  }
  const key = partKey(requirements, starts);
  return { key, requirements, states, moves: Int32Array.from(moves), goals };
}
