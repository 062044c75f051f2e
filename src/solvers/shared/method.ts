/** What speedsolving methods share: a few partial solves of a 3x3, carried from stage to stage. */

import type { Hold } from '../../core/goal.js';
import { readPieceList } from '../../core/piece-names.js';
import { solutionOf, type Solution, type Stage } from '../../core/solution.js';
import type { TaskContext } from '../../core/task.js';
import { cubeModel, type Cube } from '../../puzzles/cube/cube.js';
import { fixedCentres } from '../../puzzles/cube/orbits.js';
import { classesOf } from '../../puzzles/shared/goal.js';
import { searchGoal } from '../../search/goal/index.js';
import type { Requirement } from '../../search/goal/part.js';
import { compose, invert, type Permutation } from '../../search/goal/turn-set.js';
import { once } from '../../util/once.js';
import type { Caption } from './stage.js';
import { StickerPuzzle } from './sticker-puzzle.js';

export const cube3 = once(() => new StickerPuzzle(cubeModel(3), 'U R F D L B'));

/** What a rotation, and two turns of one face in a row, cost beside a turn. */
const [ROTATION_COST, REPEAT_COST] = [0.7, 1.5];

const isRotation = (move: string): boolean => /^[xyz]/.test(move);

function cached<T>(make: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (!known.has(text)) known.set(text, make(text));
    return known.get(text) as T;
  };
}

const effectOfMove = cached((move) => cube3().effectOf(move));

export function effectOf(moves: readonly string[]): Permutation {
  return moves.map(effectOfMove).reduce(compose, effectOfMove(''));
}

/** What it takes to solve a piece list. */
export const requirementsOf = cached((pieces): readonly Requirement[] =>
  cube3().requirementsOf(classesOf(cube3().model, [pieces])),
);

const placesOf = cached((pieces) =>
  readPieceList('goal', pieces, cube3().model).flatMap(({ stickers }) => stickers),
);

export function meets(position: Permutation, requirements: readonly Requirement[]): boolean {
  return requirements.every(({ members, places }) =>
    members.every((member) => places.includes(position[member])),
  );
}

/** An immutable solve in progress. */
export class Attempt {
  private constructor(
    /** Where each sticker is. Colours are named after their faces as the cube is now held. */
    readonly position: Permutation,
    /** Where each sticker of the cube to solve has gone. */
    readonly moved: Permutation,
    /** The moves so far, of which the last `pending` belong to no stage yet. */
    readonly moves: readonly string[] = [],
    readonly pending = 0,
    readonly stages: readonly Stage[] = [],
  ) {}

  /** One for each way of holding the cube that `hold` allows. */
  static startsOf(cube: Cube, hold: Hold | undefined): Attempt[] {
    const { rotations } = cube3();
    const given = cube3().permutationOf(cube);
    const [position] = rotations
      .map(({ permutation }) => compose(permutation, given))
      .filter((named) => fixedCentres(3).every((centre) => named[centre] === centre));
    const start = new Attempt(position, effectOf([]));
    return hold === 'any' ? rotations.map(({ text }) => start.rotated(text)) : [start];
  }

  /** In slice turns. */
  get length(): number {
    return this.moves.filter((move) => !isRotation(move)).length;
  }

  /** Its length, and more for what slows the hands. */
  get cost(): number {
    return this.moves.reduce((cost, move, at) => {
      if (isRotation(move)) return cost + ROTATION_COST;
      return cost + 1 + (at > 0 && move[0] === this.moves[at - 1][0] ? REPEAT_COST : 0);
    }, 0);
  }

  /** Held another way, with the colours renamed to suit. */
  rotated(rotation: string): Attempt {
    const moves = rotation.match(/\S+/g) ?? [];
    return this.#with(moves, compose(invert(effectOf(moves)), this.position));
  }

  after(moves: readonly string[]): Attempt {
    return this.#with(moves, this.position);
  }

  /** Makes a stage of the latest moves, which have solved these pieces. */
  staged(caption: Caption, pieces: string): Attempt {
    const origins = invert(this.moved);
    const stage = {
      ...caption,
      moves: this.moves.slice(this.moves.length - this.pending).join(' '),
      stickers: placesOf(pieces)
        .map((place) => origins[place])
        .sort((a, b) => a - b),
    };
    return new Attempt(this.position, this.moved, this.moves, 0, [...this.stages, stage]);
  }

  toSolution(strategy: string): Solution {
    const { length, stages } = this;
    return solutionOf({ length, metric: 'slice', optimal: length <= 1, strategy, stages });
  }

  #with(moves: readonly string[], from: Permutation): Attempt {
    const effect = effectOf(moves);
    return new Attempt(
      compose(from, effect),
      compose(this.moved, effect),
      [...this.moves, ...moves],
      this.pending + moves.length,
      this.stages,
    );
  }
}

export interface Step {
  readonly moveSet: string;
  readonly requirements: readonly Requirement[];
  /** How many answers to take, of at most one move more than the shortest. */
  readonly count: number;
  readonly maxLength?: number;
}

/** The shortest ways for any of these attempts to make a step. None, if its moves cannot. */
export async function continuations(
  attempts: readonly Attempt[],
  { moveSet, requirements, count, maxLength }: Step,
  context: TaskContext,
): Promise<Attempt[]> {
  const { turnSet, names } = cube3().turnsOf(moveSet);
  const found: Attempt[] = [];
  await searchGoal(
    { turnSet, requirements, starts: attempts.map(({ position }) => position) },
    {
      maxLength,
      slack: 1,
      take: ({ start, turns }) =>
        found.push(attempts[start].after(turns.map((turn) => names[turn]))) < count,
    },
    context,
  );
  return found;
}

export function cheapest<T extends { readonly cost: number }>(
  all: readonly T[],
  count: number,
): T[] {
  return all
    .map((each) => ({ each, cost: each.cost }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, count)
    .map(({ each }) => each);
}
