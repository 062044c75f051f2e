/** A target: a position to go to, in which a blank sticker may be any colour. */

import { CubeError } from '../core/errors.js';
import { invalidOption } from '../core/options.js';
import { MODEL, modelOf, type Model, type Position, type PuzzleKit } from '../core/puzzle.js';
import { BLANK } from '../geometry/shape.js';
import { readAlgorithm } from '../notation/algorithm.js';
import { Cube } from '../puzzles/cube/cube.js';
import { matchesGoal, readGoal } from '../puzzles/shared/goal.js';
import { isCut } from '../puzzles/shared/is-cut.js';
import { relativeColors } from '../puzzles/shared/relative.js';
import { range } from '../util/numbers.js';

/** All that a solved Clock may differ by: its side, its rotation and its pins. */
const CLOCK_FREEDOMS = ['y2', 'z', 'z2', 'UL', 'UR', 'DL', 'DR'];

export const colorsOf = (position: Position): Uint8Array =>
  modelOf(position).shape.colors(position);

export function hasBlanks(target: Position): boolean {
  return colorsOf(target).includes(BLANK);
}

export function checkGoal(model: Model, goal: unknown): void {
  readGoal(model, goal);
}

export function readTargetWith(kit: PuzzleKit, model: Model, value: unknown): Position {
  const isPosition = typeof value === 'object' && value !== null && MODEL in value;
  if (!isPosition && typeof value !== 'string') {
    throw invalidOption('target', value, 'a position, or state text');
  }
  const target = isPosition ? (value as Position) : kit.read(value);
  const { name } = modelOf(target);
  if (name === model.name) return target;
  throw new CubeError('invalid-option', `The target is a ${name}, not a ${model.name}.`);
}

export function withColors(position: Position, colors: Uint8Array): Position {
  const model = modelOf(position);
  if (!isCut(model)) return new Cube(colors);
  const { letters } = model.mechanism.design;
  return model.read(Array.from(colors, (color) => letters.at(color) ?? '?').join(''));
}

/** The moves that cost nothing, to each of the positions that count as the same. */
export function freeMovesOf(model: Model): readonly (readonly unknown[])[] {
  if (model.id === 'clock') {
    return range(2 ** CLOCK_FREEDOMS.length).map((set) => {
      const text = CLOCK_FREEDOMS.filter((_, bit) => set & (1 << bit)).join(' ');
      return readAlgorithm(model.syntax, text).moves;
    });
  }
  if (isCut(model)) return model.mechanism.orientations().map(({ moves }) => moves);
  return model.goals?.rotations() ?? [[]];
}

function shows(position: Position, target: Position): boolean {
  if (!hasBlanks(target)) return String(position) === String(target);
  const colors = colorsOf(position);
  return colorsOf(target).every((color, at) => color === BLANK || color === colors[at]);
}

/** The rotation after which the position shows the target, if there is one. */
export function rotationTo(position: Position, target: Position): readonly unknown[] | undefined {
  const model = modelOf(position);
  return freeMovesOf(model).find((moves) => shows(model.play(position, moves), target));
}

/** The position whose solutions take this one to a whole target, for puzzles with distinct pieces. */
export function relativeTo(position: Position, target: Position): Position | undefined {
  const colors = relativeColors(position, target);
  return colors && withColors(position, colors);
}

/** The target, blank wherever the goal does not look. */
export function withinGoal(target: Position, goal: string | undefined): Position {
  if (goal === undefined) return target;
  const { classes } = readGoal(modelOf(target), goal);
  const colors = colorsOf(target).map((color, at) => (classes[at] === 0 ? BLANK : color));
  return withColors(target, colors);
}

/** Whether `solve` would have nothing to do, but perhaps for a rotation. */
export function isAt(position: Position, goal?: string, target?: Position): boolean {
  if (!target) return goal === undefined ? position.isSolved : matchesGoal(position, goal);
  if (goal === undefined || hasBlanks(target)) {
    return rotationTo(position, withinGoal(target, goal)) !== undefined;
  }
  const relative = relativeTo(position, target);
  return relative !== undefined && matchesGoal(relative, goal);
}
