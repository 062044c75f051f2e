/** A puzzle with named pieces, in the terms of the goal search: permutations and sets of stickers. */

import { faceSetsOf } from '../../core/piece-names.js';
import type { Model, Position } from '../../core/puzzle.js';
import { BLANK } from '../../geometry/shape.js';
import { carried, homesOf, rulesOf, type Classes } from '../../puzzles/shared/goal.js';
import { readMoveSet } from '../../puzzles/shared/move-set.js';
import type { Requirement } from '../../search/goal/part.js';
import { invert, orbitsUnder, TurnSet, type Permutation } from '../../search/goal/turn-set.js';
import { groupBy } from '../../util/lists.js';
import { range } from '../../util/numbers.js';

export interface NamedTurns {
  readonly turnSet: TurnSet;
  readonly names: readonly string[];
}

export interface Rotation {
  readonly text: string;
  readonly permutation: Permutation;
}

/** Up to this many pieces, their orientation alone is a small enough part. */
const MAX_ORIENTED_PIECES = 12;

export class StickerPuzzle {
  /** Every way of holding it, starting with the usual one. */
  readonly rotations: readonly Rotation[];
  /** For each kind of piece, each piece's stickers. */
  readonly #kinds: readonly (readonly number[][])[];
  readonly #turns = new Map<string, NamedTurns>();

  /** `faceTurns` is a move set that can solve it. */
  constructor(
    readonly model: Model,
    readonly faceTurns: string,
  ) {
    this.rotations = rulesOf(model)
      .rotations()
      .map((moves) => ({
        text: moves.map((move) => model.syntax.write(move)).join(' '),
        permutation: invert(carried(model, moves)),
      }));
    const orbits = orbitsUnder([
      ...this.turnsOf(faceTurns).turnSet.turns,
      ...this.rotations.map(({ permutation }) => permutation),
    ]);
    const faceSets = faceSetsOf(model);
    this.#kinds = groupBy(range(orbits.length), (sticker) => orbits[sticker]).map((stickers) =>
      groupBy(stickers, (sticker) => faceSets[sticker]),
    );
  }

  turnsOf(moveSet: string): NamedTurns {
    const known = this.#turns.get(moveSet);
    if (known) return known;
    const turns = readMoveSet(this.model, moveSet);
    const turnSet = new TurnSet(turns.map(({ move }) => invert(carried(this.model, [move]))));
    const named = { turnSet, names: turns.map(({ name }) => name) };
    this.#turns.set(moveSet, named);
    return named;
  }

  effectOf(moves: string): Permutation {
    return this.permutationOf(this.model.solved().apply(moves));
  }

  /** Where each sticker is, on a position whose pieces are all real. */
  permutationOf(position: Position): Permutation {
    return invert(homesOf(position));
  }

  /** The sets of stickers that must return to their places, once `finish` is played. */
  requirementsOf(classes: Classes, finish = ''): Requirement[] {
    const origins = invert(this.effectOf(finish));
    return this.#kinds
      .flatMap((pieces) => setsOf(pieces, classes))
      .map((members) => ({ members, places: members.map((member) => origins[member]) }));
  }

  /** What it takes to show these colours. A whole piece is one sticker; the rest go by colour. */
  requirementsToShow(pattern: Position): Requirement[] {
    const { shape } = this.model;
    const [colors, solved] = [pattern, this.model.solved()].map((each) => shape.colors(each));
    const homes = homesOf(pattern);
    return this.#kinds.flatMap((pieces) => {
      const stickers = pieces.flat();
      const whole = pieces.filter((piece) => piece.every((at) => homes[at] < homes.length));
      const painted = stickers.filter((at) => colors[at] !== BLANK);
      const byColor = groupBy(painted, (at) => colors[at])
        .filter((places) => !places.every((at) => whole.flat().includes(at)))
        .map((places) => ({
          members: stickers.filter((at) => solved[at] === colors[places[0]]),
          places,
        }));
      return [...whole.map(([at]) => ({ members: [homes[at]], places: [at] })), ...byColor];
    });
  }
}

/** The sets of alike stickers among one kind of piece. One sticker stands for a solved piece. */
function setsOf(pieces: readonly number[][], classes: Classes): number[][] {
  const followed = pieces.map((piece) => {
    const stickers = piece.filter((at) => classes[at] !== 0);
    return stickers.filter((at) => classes[at] === classes[stickers[0]]);
  });
  const sets = groupBy(followed.flat(), (at) => classes[at]);
  const [singles, groups] = [true, false].map((isSingle) =>
    sets.filter((set) => (set.length === 1) === isSingle),
  );
  const isAllOriented = followed.every((stickers) => stickers.length === 1);
  if (!isAllOriented || groups.length === 0 || pieces.length > MAX_ORIENTED_PIECES) {
    return [...singles, ...groups];
  }
  // The orientation of them all, and where each group is, have far fewer states than the groups.
  // The largest group has the places that are left.
  const places = groups
    .sort((a, b) => b.length - a.length)
    .slice(1)
    .map((group) => pieces.filter((piece) => piece.some((at) => group.includes(at))).flat());
  return [...singles, ...places, followed.flat()];
}
