/** Chooses the square of a lattice's cells that is a face. */

import { range, sum } from '../../util/numbers.js';
import { cellAt, stickerScore } from './cell.js';
import type { Lattice } from './lattice.js';
import type { Picture } from './picture.js';

/** A square of a lattice's cells. */
export interface Square {
  readonly size: number;
  readonly left: number;
  readonly top: number;
}

export interface Window extends Square {
  readonly lattice: Lattice;
  /** More for more stickers, and for clearer ones. */
  readonly evidence: number;
}

/** The share of a cell's score that it has for holding a patch. */
const PATCH_SCORE = 0.4;
/** A cell that scores more counts toward a face, and one that scores less counts against it. */
const NEUTRAL_SCORE = 0.45;
const MIN_EVIDENCE = 1.1;
const MIN_LINE_SCORE = 0.3;
/** A face ends: the lines around it score this much less than it does, unlike tiles or keys. */
const MIN_CONTRAST = 0.25;
/** Of the picture's shorter side. */
const MIN_SPAN = 0.14;

type Scores = (column: number, row: number) => number;

/** Scores cells as they are asked for. A cell outside the picture has no score: `NaN`. */
function scoresOf(picture: Picture, { map, pitch, members }: Lattice): Scores {
  const keyOf = (column: number, row: number): number => 64 * row + column;
  const withPatch = new Set(members.map(({ cell }) => keyOf(...cell)));
  const known = new Map<number, number>();
  return (column, row) => {
    const key = keyOf(column, row);
    let score = known.get(key);
    if (score === undefined) {
      const cell = cellAt(picture, map, [column, row]);
      score = cell ? (1 - PATCH_SCORE) * stickerScore(picture, cell, pitch) : NaN;
      if (withPatch.has(key)) score += PATCH_SCORE;
      known.set(key, score);
    }
    return score;
  };
}

export function holds({ size, left, top }: Square, column: number, row: number): boolean {
  return column >= left && column < left + size && row >= top && row < top + size;
}

/** The mean score of a square's cells, or 0 if it is no face. */
function faceScore(scores: Scores, size: number, left: number, top: number): number {
  const steps = range(size);
  const rowScore = (row: number): number =>
    sum(steps.map((at) => scores(left + at, top + row))) / size;
  const columnScore = (column: number): number =>
    sum(steps.map((at) => scores(left + column, top + at))) / size;
  const linesScore = (lines: number[]): number[] => [
    ...lines.map(rowScore),
    ...lines.map(columnScore),
  ];
  if (!linesScore([0, size - 1]).every((score) => score >= MIN_LINE_SCORE)) return 0;
  const mean = sum(steps.map(rowScore)) / size;
  const continues = linesScore([-1, size]).some((score) => score > mean - MIN_CONTRAST);
  return continues ? 0 : mean;
}

/** Every square of one of these sizes that could be a face. */
export function findWindows(
  picture: Picture,
  lattice: Lattice,
  sizes: readonly number[],
): Window[] {
  const { members, pitch } = lattice;
  const scores = scoresOf(picture, lattice);
  const starts = (axis: number, size: number): number[] => {
    const places = members.map(({ cell }) => cell[axis]);
    const first = Math.min(...places) - size + 1;
    return range(Math.max(...places) - first + 1).map((step) => first + step);
  };
  const windows: Window[] = [];
  for (const size of sizes) {
    if (size * pitch < MIN_SPAN * Math.min(picture.width, picture.height)) continue;
    for (const top of starts(1, size)) {
      for (const left of starts(0, size)) {
        const square = { lattice, size, left, top };
        const held = members.filter(({ cell }) => holds(square, cell[0], cell[1])).length;
        if (held < Math.max(2, size ** 2 / 5)) continue;
        const score = faceScore(scores, size, left, top);
        const evidence = (score - NEUTRAL_SCORE) * size ** 2;
        if (evidence > MIN_EVIDENCE) windows.push({ ...square, evidence });
      }
    }
  }
  return windows;
}
