/**
 * Joins the centres, now on their axes, into blocks that the edge steps can move whole. In each
 * quarter of a face, the centres whose further line from the edge is j make an L, and an odd cube's
 * middle line makes a bar. Pairing the wings of orbit j solves that L, if it is all one colour.
 *
 * The cuts are closed one at a time from the outside in, and a closed cut is not turned again.
 */

import { F, R, U } from '../../../puzzles/cube/faces.js';
import { centreStickers } from '../../../puzzles/cube/orbits.js';
import { choose, rankSubset, unrankSubset } from '../../../search/ranking.js';
import { range } from '../../../util/numbers.js';
import type { Pausable } from '../../shared/pausable.js';
import { Coordinate } from '../beam/coordinate.js';
import { scoredBy, type Problem, type ScoredPart } from '../beam/problem.js';
import { Major, ProductPart } from '../beam/product-part.js';
import { moveMask, type IndexedPart, type Targets } from '../beam/parts.js';
import { scoresOf } from '../beam/score-table.js';
import { linear, tableTerm } from '../beam/terms.js';
import { axisFaceOf, depthOf, faceOf, targetsOf, turnsOfDepths, type Turn } from '../turns.js';
import { axisSlots, maskOf } from './five-by-five.js';
import { keepsAxes } from './turn-sets.js';

type Cell = readonly [row: number, column: number];

/** Which four of an orbit's eight centres on an axis have its first colour. */
const PATTERNS = choose(8, 4);

/** The two or three orbits that must come to show the same pattern, for each bond across a cut. */
function groupsAt(size: number, cut: number): Cell[][] {
  const groups: Cell[][] = [
    [
      [cut - 1, cut],
      [cut, cut - 1],
      [cut, cut],
    ],
  ];
  for (let line = cut + 1; 2 * line < size; line++) {
    groups.push([
      [cut - 1, line],
      [cut, line],
    ]);
    if (2 * line + 1 < size) {
      groups.push([
        [line, cut - 1],
        [line, cut],
      ]);
    }
  }
  return groups;
}

/** A group's value, from the pattern of each of its orbits. */
function valueFor(patterns: readonly number[]): number {
  const pair = patterns[0] * PATTERNS + patterns[1];
  return patterns.length === 2 ? pair : ProductPart.pack(pair, patterns[2]);
}

function partOf(orbits: readonly Targets[]): IndexedPart {
  const [first, second, third] = orbits.map((targets) =>
    Coordinate.from(PATTERNS, targets.length, (pattern, move) =>
      rankSubset(moveMask(unrankSubset(pattern, 4), targets[move])),
    ),
  ) as [Coordinate, Coordinate, Coordinate?];
  return third ? new ProductPart(new Major(first.times(second)), third) : first.times(second);
}

/** Score tables by the moves that made them. Few differ, whatever the size, the cut and the axis. */
const scoresByMoves = new Map<string, Uint8Array>();

function* groupScores(orbits: readonly Targets[]): Pausable<Uint8Array> {
  const effects = orbits[0].map((_, move) => orbits.map((targets) => targets[move]).join(' '));
  const distinct = [...new Set(effects)].sort();
  const key = distinct.join('\n');
  let scores = scoresByMoves.get(key);
  if (!scores) {
    const part = partOf(
      orbits.map((targets) => distinct.map((each) => targets[effects.indexOf(each)])),
    );
    const goals = range(PATTERNS).map((pattern) => valueFor(orbits.map(() => pattern)));
    scores = yield* scoresOf({ part, goals });
    scoresByMoves.set(key, scores);
  }
  return scores;
}

function* closeCut(
  size: number,
  cut: number,
  axes: readonly number[],
  turns: readonly Turn[],
): Pausable<Problem> {
  const groups = axes.flatMap((axis) =>
    groupsAt(size, cut).map((cells) => ({
      axis,
      orbits: cells.map(([row, column]) => axisSlots(centreStickers(size, row, column), axis)),
    })),
  );
  const scored: ScoredPart[] = [];
  for (const { orbits } of groups) {
    const targets = orbits.map((slots) => targetsOf(size, slots, turns));
    const weight = orbits.length === 2 ? 2 : 1;
    scored.push({ part: partOf(targets), table: yield* groupScores(targets), weight });
  }
  const read: Problem['read'] = (stickers, offer) =>
    offer(
      groups.map(({ axis, orbits }) =>
        valueFor(orbits.map((slots) => rankSubset(maskOf(stickers, slots, axis)))),
      ),
    );
  return { turns, ...scoredBy(scored), read };
}

/**
 * Asks also for an even number of turns at the cut on each side. While every wide turn is a half
 * turn about one axis, that leaves the cut as it was on the faces that are not turned.
 */
function withEvenTurns(problem: Problem, cut: number): Problem {
  const { turns, parts, terms, read } = problem;
  const changes = turns.map((turn) => (depthOf(turn) !== cut ? 0 : faceOf(turn) === R ? 1 : 2));
  const odd = Coordinate.from(4, turns.length, (sides, move) => sides ^ changes[move]);
  return {
    turns,
    parts: [...parts, odd],
    terms: [...terms, tableTerm(parts.length, odd, Uint8Array.of(0, 1, 1, 2), linear(1))],
    read: (stickers, offer) => read(stickers, (state) => offer([...Array.from(state), 0])),
  };
}

/** The searches that close one cut. A beam copes with about 40 bits, which may be only one axis. */
export function* blockProblems(size: number, cut: number): Pausable<Problem[]> {
  const open = range(Math.floor(size / 2) + 1).slice(cut);
  const all = turnsOfDepths(1, ...open).filter(keepsAxes);
  const groups = groupsAt(size, cut).length;
  if (groups === 1) return [yield* closeCut(size, cut, [R, U, F], all)];

  const first = yield* closeCut(size, cut, [R], all);
  const keepingRight = all.filter((turn) => depthOf(turn) !== cut || axisFaceOf(turn) === R);
  if (groups === 2) return [first, yield* closeCut(size, cut, [U, F], keepingRight)];

  const keepingUp = all.filter((turn) => axisFaceOf(turn) === (depthOf(turn) === 1 ? F : R));
  const second = yield* closeCut(size, cut, [U], keepingRight);
  return [first, second, withEvenTurns(yield* closeCut(size, cut, [F], keepingUp), cut)];
}
