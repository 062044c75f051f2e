/** The cube's named stages, which masks, goals and scrambles share. The first layer is D. */

import { REFERENCE_FACES, type GoalDefinition, type GoalRules } from '../../core/goal.js';
import { invalidOption } from '../../core/options.js';
import { Mark } from '../../geometry/shape.js';
import { once } from '../../util/once.js';
import { FACE_LETTERS } from './faces.js';
import { cellOf, faceOf, stickersAt } from './geometry.js';
import type { CubeMove } from './move.js';
import { rotationsOf } from './rotations.js';

const SIDES = 'F R B L';
const CENTRES = `U D ${SIDES}`;
const TOP_EDGES = 'UF UR UB UL';
const BOTTOM_EDGES = 'DF DR DB DL';
const MIDDLE_EDGES = 'FR FL BR BL';
const EDGES = `${TOP_EDGES} ${BOTTOM_EDGES} ${MIDDLE_EDGES}`;
const TOP_CORNERS = 'UFR UFL UBR UBL';
const CROSS = `D ${SIDES} ${BOTTOM_EDGES}`;
const FIRST_BLOCK = 'L DL FL BL DFL DBL';
const ALL_BUT_A_SLOT = `${CROSS} ${FIRST_BLOCK} BR DBR`;

const oriented = (pieces: string): string => pieces.replace(/\S+/g, '$&:oriented');

/** The pieces that a stage solves, and the stage or pieces that it keeps, which a mask dims. */
const STAGES: Readonly<Record<string, readonly [solves: string, keeps?: string]>> = {
  daisy: [`U ${oriented(BOTTOM_EDGES)}`],
  cross: [CROSS],
  xcross: [`${CROSS} FR DFR`],
  'first-layer': [`D* ${SIDES}`, 'cross'],
  'second-layer': [`${SIDES} ${MIDDLE_EDGES}`, 'first-layer'],
  'top-cross': [`U ${oriented(TOP_EDGES)}`, 'f2l'],
  'top-edges': [`U ${TOP_EDGES}`, 'top-cross'],
  'top-corners': [TOP_CORNERS, 'top-edges'],
  f2l: [`D* ${SIDES} ${MIDDLE_EDGES}`, 'cross'],
  oll: ['U*:oriented', 'f2l'],
  pll: ['U*', 'oll'],
  ll: ['U*', 'f2l'],
  coll: [`U*:oriented ${TOP_CORNERS}`, 'top-cross'],
  zbls: [`FR DFR U ${oriented(TOP_EDGES)}`, ALL_BUT_A_SLOT],
  zbll: ['U*', 'top-cross'],
  wv: ['FR DFR U*:oriented', ALL_BUT_A_SLOT],
  'first-block': [FIRST_BLOCK],
  'second-block': ['R DR FR BR DFR DBR', 'first-block'],
  cmll: [TOP_CORNERS, 'second-block'],
  l6e: [`U D F B DF DB ${TOP_EDGES}`, 'cmll'],
  eo: [`${CENTRES} ${oriented(EDGES)}`],
  'eo-line': [`${CENTRES} DF DB`, 'eo'],
  'eo-cross': [`U ${CROSS}`, 'eo'],
  dr: ['U*:oriented D*:oriented', 'eo'],
  '2x2x2': ['D B L DB DL BL DBL'],
  '2x2x3': ['F DF FL DFL', '2x2x2'],
  centres: [CENTRES],
  centers: [CENTRES],
  edges: [EDGES, 'centres'],
  corners: [`${TOP_CORNERS} DFR DFL DBR DBL`],
};

export const STAGE_NAMES = Object.keys(STAGES);

const normaliseName = (name: string): string => name.toLowerCase().replace(/[^a-z\d:*]/g, '');

export function stageNamed(text: string): string | undefined {
  return STAGE_NAMES.find((name) => normaliseName(name) === normaliseName(text));
}

/** The lists of a stage, from the first stage that it builds on. */
function listsOf(text: string | undefined): string[] {
  if (!text) return [];
  return text in STAGES ? [...listsOf(STAGES[text][1]), STAGES[text][0]] : [text];
}

/** A 2x2 has only the corners of a list. */
const fitted = (size: number, list: string): string =>
  size > 2 ? list : list.replace(/\b[A-Z]{1,2}(:\w+)?( |$)/g, '');

function definitionOf(size: number, text: string): GoalDefinition | undefined {
  const name = stageNamed(text);
  if (!name) return undefined;
  const lists = listsOf(name).map((list) => fitted(size, list));
  return { lists, finish: name === 'daisy' ? 'F2 R2 B2 L2' : '' };
}

export function cubeGoals(size: number): GoalRules<CubeMove> {
  return {
    rotations: once(() => rotationsOf(size)),
    // Roux's blocks stay solved while the middle slice turns between them.
    anchors: ({ lists }) => [
      ...(lists[0] === FIRST_BLOCK ? [FIRST_BLOCK] : []),
      ...(size === 2 ? ['D*'] : [CENTRES]),
      ...(size % 2 === 0 ? [''] : []),
    ],
    stage: (text) => definitionOf(size, text),
  };
}

/** Whether a list asks for a 3x3's sticker. Masks come with the element, and `classesOf` does not. */
function asksFor(list: string, sticker: number): boolean {
  const letterOf = (each: number): string => FACE_LETTERS[faceOf(3, each)];
  const faces = stickersAt(3, cellOf(3, sticker)).map(letterOf);
  const reference = [...REFERENCE_FACES, ...faces].find((face) => faces.includes(face));
  return Array.from(list.matchAll(/([A-Z]+)(\*?)(:?)/g)).some(
    ([, name, isLayer, isOriented]) =>
      Array.from(name).every((face) => faces.includes(face)) &&
      (isLayer || name.length === faces.length) &&
      (!isOriented || letterOf(sticker) === reference),
  );
}

/** A big cube is masked as the 3x3 that it reduces to. */
export function stageMask(size: number, stage: string): Uint8Array {
  const lists = listsOf(stageNamed(stage));
  if (lists.length === 0) {
    const expected = `one of ${STAGE_NAMES.join(', ')}, or -, d, x or h for each sticker`;
    throw invalidOption('mask', stage, expected);
  }
  const small = new Uint8Array(54).map((_, sticker) => {
    const last = lists.findLastIndex((list) => asksFor(list, sticker));
    return last < 0 ? Mark.grey : last === lists.length - 1 ? Mark.normal : Mark.dim;
  });
  const band = (line: number): number => (line === 0 ? 0 : line === size - 1 ? 2 : 1);
  return new Uint8Array(6 * size * size).map((_, sticker) => {
    const row = Math.floor(sticker / size) % size;
    return small[faceOf(size, sticker) * 9 + band(row) * 3 + band(sticker % size)];
  });
}
