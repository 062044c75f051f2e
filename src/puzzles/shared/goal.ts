/** What a goal means, for any puzzle with named pieces. */

import { CubeError } from '../../core/errors.js';
import { HOLDS, REFERENCE_FACES, type GoalRules, type MatchOptions } from '../../core/goal.js';
import { invalidOption, readChoice } from '../../core/options.js';
import { faceSetsOf, readPieceList } from '../../core/piece-names.js';
import { modelOf, type Model, type Position } from '../../core/puzzle.js';
import { warnOfUnknownOptions } from '../../core/unknown-options.js';
import { Memo } from '../../util/memo.js';

/**
 * A class for each sticker of the solved puzzle, or 0 for one that does not matter. Each place must
 * hold a sticker of its own class.
 */
export type Classes = Uint16Array;

/** For each place, the sticker of the solved puzzle that is there. */
export type Homes = Uint32Array;

export interface Goal {
  readonly classes: Classes;
  readonly anchors: readonly Classes[];
  readonly finish: string;
}

const STATES = ['solved', 'oriented', 'placed'] as const;
/** A Megaminx has all five. */
const TURNS_OF_U = ['', 'U', "U'", 'U2', "U2'"];
/** A class is a piece's faces, above one of its colours or this for all of them. */
const ANY_COLOR = 15;

/** One solve, or one element, asks about the same goal many times. */
const lastGoal = new Memo<Goal>();
const lastRotations = new Memo<Homes[]>();

export function rulesOf({ goals, name }: Model): GoalRules {
  if (goals) return goals;
  throw new CubeError('unsupported', `A ${name} has no goals but solved.`);
}

export function classesOf(model: Model, lists: readonly string[]): Classes {
  const { palette } = model.shape;
  const colors = model.shape.colors(model.solved());
  const sets = faceSetsOf(model);
  const faces = palette.map(({ face }) => face);
  const priority = [...REFERENCE_FACES, ...faces].map((face) => faces.indexOf(face));
  const classes = new Uint16Array(colors.length);
  lists.forEach((list, depth) => {
    for (const { stickers, value } of readPieceList('goal', list, model)) {
      const state = readChoice('A piece of a goal', value, STATES);
      for (const sticker of stickers) {
        const [set, color] = [sets[sticker], colors[sticker]];
        classes[sticker] =
          state === 'oriented' && set !== 1 << color
            ? (depth + 1) * Number(priority.find((face) => set & (1 << face)) === color)
            : (set << 4) | (state === 'placed' ? ANY_COLOR : color);
      }
    }
  });
  return classes;
}

/** Reads a stage's name or a piece list. */
export function readGoal(model: Model, text: unknown): Goal {
  return lastGoal.get([model, text], () => parseGoal(model, text));
}

function parseGoal(model: Model, text: unknown): Goal {
  const rules = rulesOf(model);
  if (typeof text !== 'string' || !/[^\s,]/.test(text)) {
    throw invalidOption('goal', text, 'a stage, such as cross, or pieces, such as “UF UFR”');
  }
  const definition = rules.stage?.(text) ?? { lists: [text] };
  return {
    classes: classesOf(model, definition.lists),
    anchors: rules.anchors(definition).map((anchor) => classesOf(model, [anchor])),
    finish: definition.finish ?? '',
  };
}

/** Whether two permutations, one after the other, keep every sticker within its class. */
export function isMet(
  classes: Classes,
  first: ArrayLike<number>,
  second: ArrayLike<number>,
): boolean {
  for (let place = 0; place < classes.length; place++) {
    if (classes[place] !== 0 && classes[second[first[place]]] !== classes[place]) return false;
  }
  return true;
}

/** The homes of the solved puzzle after these moves. */
export function carried(model: Model, moves: readonly unknown[]): Homes {
  const after = new Uint32Array(faceSetsOf(model).length).map((_, sticker) => sticker);
  model.carry?.(after, moves);
  return after;
}

/** A sticker that is blank, or on no real piece, has no home, and so meets no goal. */
export function homesOf(position: Position): Homes {
  const model = modelOf(position);
  const { shape } = model;
  const [colors, solved] = [position, model.solved()].map((each) => shape.colors(each));
  const homes = shape.homes?.(position) ?? carried(model, []);
  return homes.map((home, place) => (solved[home] === colors[place] ? home : -1));
}

/**
 * Whether a position meets a goal, which is a stage's name or a piece list. With `hold: 'any'`,
 * also the colours of a puzzle without centres may be any.
 */
export function matchesGoal(position: Position, text: string, options?: MatchOptions): boolean {
  warnOfUnknownOptions(options, ['hold', 'auf']);
  const model = modelOf(position);
  const { classes, anchors, finish } = readGoal(model, text);
  const isFixed = readChoice('hold', options?.hold, HOLDS) === 'fixed';
  const holdings = rulesOf(model).rotations();
  const rotations = lastRotations.get([model], () => holdings.map((each) => carried(model, each)));
  const allowed = <T>(all: readonly T[]): readonly T[] => (isFixed ? all.slice(0, 1) : all);
  // A rotation of the solved puzzle renames each colour after another face.
  const isReached = (homes: Homes): boolean =>
    anchors.some((anchor) =>
      allowed(rotations.filter((rotation) => isMet(anchor, homes, rotation))).some((rotation) =>
        isMet(classes, homes, rotation),
      ),
    );
  return allowed(holdings).some((holding) => {
    const held = model.play(position, holding);
    return (options?.auf ? TURNS_OF_U : ['']).some((turn) =>
      isReached(homesOf(finish || turn ? held.apply(`${finish} ${turn}`) : held)),
    );
  });
}
