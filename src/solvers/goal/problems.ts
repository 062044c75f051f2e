/** Turns a goal or a pattern into searches. A later one is tried only if the earlier have no answer. */

import type { Hold } from '../../core/goal.js';
import type { Position } from '../../core/puzzle.js';
import { isMet, readGoal, type Classes } from '../../puzzles/shared/goal.js';
import { includes, isWhole } from '../../puzzles/shared/goal-extent.js';
import type { Requirement } from '../../search/goal/part.js';
import { compose, invert, type Permutation } from '../../search/goal/turn-set.js';
import type { Rotation, StickerPuzzle } from '../shared/sticker-puzzle.js';

export interface Start {
  /** The rotation that its answers start with. */
  readonly holding: Rotation;
  readonly permutation: Permutation;
}

export interface Problem {
  readonly requirements: readonly Requirement[];
  readonly starts: readonly Start[];
}

/** A goal, and the pieces that say which colour belongs where. */
export class GoalProblems {
  readonly #puzzle: StickerPuzzle;
  readonly #requirements: readonly Requirement[];
  readonly #anchors: readonly Classes[];
  readonly #isWhole: boolean;

  constructor(puzzle: StickerPuzzle, text: string) {
    const { classes, anchors, finish } = readGoal(puzzle.model, text);
    // The colours' names must outlast the answer, so the goal must keep an anchor solved.
    const kept = anchors.find((anchor) => includes(classes, anchor)) ?? anchors[anchors.length - 1];
    const anchored = classes.map((own, place) => own || kept[place]);
    this.#puzzle = puzzle;
    this.#requirements = puzzle.requirementsOf(anchored, finish);
    this.#anchors = anchors.slice(anchors.indexOf(kept));
    this.#isWhole = isWhole(puzzle.model, classes);
  }

  *for(position: Position, hold: Hold): Generator<Problem> {
    const { rotations } = this.#puzzle;
    const requirements = this.#requirements;
    const given = this.#puzzle.permutationOf(position);
    const holdings = hold === 'any' ? rotations : rotations.slice(0, 1);
    const startsBy = (namingsOf: (held: Permutation) => readonly Rotation[]): Start[] =>
      holdings.flatMap((holding) => {
        const held = compose(given, holding.permutation);
        // Turning the solved puzzle first renames its colours.
        return namingsOf(held).map(({ permutation }) => ({
          holding,
          permutation: compose(permutation, held),
        }));
      });
    if (!this.#isWhole) {
      yield { requirements, starts: startsBy((held) => this.#anchoredNamings(held, hold)) };
    }
    // Moves that carry the anchor along, as `M` does, may only reach the goal in other colours.
    yield { requirements, starts: startsBy(() => rotations) };
  }

  #anchoredNamings(held: Permutation, hold: Hold): Rotation[] {
    const namings = this.#anchors.flatMap((anchor) =>
      this.#puzzle.rotations
        .filter(({ permutation }) => isMet(anchor, permutation, held))
        .slice(0, hold === 'fixed' ? 1 : undefined),
    );
    return [...new Set(namings)];
  }
}

/** A pattern may have to be held another way, for its centres to be where the position's are. */
export function* patternProblems(
  puzzle: StickerPuzzle,
  position: Position,
  pattern: Position,
  hold: Hold,
): Generator<Problem> {
  const given = puzzle.permutationOf(position);
  const starts = puzzle.rotations
    .slice(0, hold === 'any' ? undefined : 1)
    .map((holding) => ({ holding, permutation: compose(given, holding.permutation) }));
  for (const { text } of puzzle.rotations) {
    yield { requirements: puzzle.requirementsToShow(pattern.apply(text)), starts };
  }
}

/** The same for answers that are the same turns of the same layers, seen from two sides. */
export function physicalKey({ permutation }: Rotation, turns: readonly Permutation[]): string {
  const back = invert(permutation);
  const runs: string[][] = [];
  turns.forEach((turn, at) => {
    const previous = turns[at - 1];
    const commutes = at > 0 && turn.every((to, from) => previous[to] === turn[previous[from]]);
    if (!commutes) runs.push([]);
    runs[runs.length - 1].push(String(compose(compose(permutation, turn), back)));
  });
  return runs.map((run) => run.sort().join(' ')).join(' ');
}
