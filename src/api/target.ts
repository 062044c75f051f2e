/** A target: a position to go to, in which a blank sticker may be any colour. */

import { CubeError } from '../core/errors.js';
import { invalidOption } from '../core/options.js';
import { MODEL, modelOf, type Model, type Position, type PuzzleKit } from '../core/puzzle.js';
import { BLANK } from '../geometry/shape.js';
import { readAlgorithm } from '../notation/algorithm.js';
import { Cube } from '../puzzles/cube/cube.js';
import { outerOrbits } from '../puzzles/cube/homes.js';
import { centreOrbits, centreStickers, fixedCentres } from '../puzzles/cube/orbits.js';
import { fillOrbit, type Orbit } from '../puzzles/shared/fill-blanks.js';
import { matchesGoal, readGoal } from '../puzzles/shared/goal.js';
import { isCut } from '../puzzles/shared/is-cut.js';
import { isLegal } from '../puzzles/shared/is-legal.js';
import { relativeColors } from '../puzzles/shared/relative.js';
import { range } from '../util/numbers.js';
import { seededRandom } from '../util/random.js';

/** Only one filling in 12 of a cube is legal, and one in 24 of a Megaminx. */
const MAX_FILLINGS = 400;
/** All that a solved Clock may differ by: its side, its rotation and its pins. */
const CLOCK_FREEDOMS = ['y2', 'z', 'z2', 'UL', 'UR', 'DL', 'DR'];

const colorsOf = (position: Position): Uint8Array => modelOf(position).shape.colors(position);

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

function withColors(position: Position, colors: Uint8Array): Position {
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

function orbitsOf(model: Model): { fixed: readonly number[]; orbits: Orbit[] } {
  const { size, shape } = model;
  if (size === undefined) {
    const kinds = isCut(model) ? model.mechanism.kinds : [];
    const centres = kinds.find(
      (slots) => slots[0].length === 1 && slots.length === shape.palette.length,
    );
    const orbits = kinds.filter((slots) => slots !== centres);
    return {
      fixed: centres?.flat() ?? [],
      orbits: orbits.map((slots) => ({ slots, canTwist: true })),
    };
  }
  const outer = outerOrbits(size).map(([slots], at) => ({ slots, canTwist: at < 2 }));
  const centres = Array.from(centreOrbits(size), ([row, column]) => ({
    slots: centreStickers(size, row, column).map((sticker) => [sticker]),
    canTwist: false,
  }));
  return { fixed: size % 2 === 1 ? fixedCentres(size) : [], orbits: [...outer, ...centres] };
}

/** A legal position that shows the pattern, made of a legal one's pieces, if any can be found. */
export function fillBlanks(start: Position, target: Position): Position | undefined {
  const model = modelOf(start);
  const { fixed, orbits } = orbitsOf(model);
  const pattern = colorsOf(target);
  const source = freeMovesOf(model)
    .map((moves) => colorsOf(model.play(start, moves)))
    .find((colors) => fixed.every((at) => [BLANK, colors[at]].includes(pattern[at])));
  if (!source) return undefined;
  const colors = { source, pattern, filled: source.slice() };
  if (!orbits.every((orbit) => fillOrbit(orbit, colors))) return undefined;
  const random = seededRandom('target');
  for (let tries = 0; tries < MAX_FILLINGS; tries++) {
    const filled = withColors(start, colors.filled.slice());
    if (isLegal(filled)) return filled;
    // Wings and centres may lie in any way, so only the other pieces can be at fault.
    for (const orbit of orbits) if (orbit.canTwist) fillOrbit(orbit, colors, random);
  }
  return undefined;
}
