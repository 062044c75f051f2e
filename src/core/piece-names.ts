/** Pieces named by their faces (`U`, `UF`, `UFR`, `U*`, `*`), for masks, labels and goals. */

import { CubeError, quote } from './errors.js';
import type { Model } from './puzzle.js';

/** One entry of a list such as `U*:x UFR`. Stickers are numbered as on the solved puzzle. */
export interface PieceEntry {
  readonly stickers: readonly number[];
  /** The face that the name starts with; `undefined` for `*`. */
  readonly face: number | undefined;
  /** What follows the colon, if there is one. */
  readonly value: string | undefined;
}

const faceSets = new WeakMap<Model, Uint16Array>();

function findFaceSets(model: Model): Uint16Array {
  const colors = model.shape.colors(model.solved());
  const body = model.shape.body();
  const sets = new Uint16Array(colors.length);
  if (body.kind === 'pieces') {
    for (const solids of body.pieces) {
      const stickers = solids.flatMap(({ facets }) => facets.flatMap((each) => each.sticker ?? []));
      const set = stickers.reduce((faces, sticker) => faces | (1 << colors[sticker]), 0);
      for (const sticker of stickers) sets[sticker] = set;
    }
    return sets;
  }
  const { size, faces } = body;
  const beyond = (line: number, direction: readonly number[]): number =>
    line % (size - 1) === 0
      ? 1 <<
        faces.findIndex(({ normal }) =>
          normal.every((part, axis) => part === (line ? 1 : -1) * direction[axis]),
        )
      : 0;
  return sets.map((_, sticker) => {
    const { right, down } = faces[colors[sticker]];
    const row = Math.floor(sticker / size) % size;
    return (1 << colors[sticker]) | beyond(sticker % size, right) | beyond(row, down);
  });
}

/**
 * For each sticker of the solved puzzle, its piece's faces, a bit for each. Pieces with the same
 * faces share a name: a big cube's edge, or a Pyraminx's tip and the piece under it.
 */
export function faceSetsOf(model: Model): Uint16Array {
  const sets = faceSets.get(model) ?? findFaceSets(model);
  faceSets.set(model, sets);
  return sets;
}

/** Every way to read `name` as faces. Longer face names come first: a Megaminx's `FR` is a face. */
function readings(name: string, faces: readonly string[]): number[][] {
  if (name === '') return [[]];
  return [2, 1].flatMap((length) => {
    const face = length > name.length ? -1 : faces.indexOf(name.slice(0, length));
    if (face < 0) return [];
    return readings(name.slice(length).replace(/^-/, ''), faces).map((rest) => [face, ...rest]);
  });
}

/** Three faces of two letters, with hyphens between them and a star. */
const LONGEST_NAME = 9;

/** The stickers of the pieces that `name` stands for, or `undefined` if there are none. */
export function piecesNamed(model: Model, name: string): Omit<PieceEntry, 'value'> | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const isLayer = name.endsWith('*');
  const faceNames = model.shape.palette.map(({ face }) => face);
  for (const faces of readings(name.toUpperCase().replace(/\*$/, ''), faceNames)) {
    if (new Set(faces).size < faces.length) continue;
    const wanted = faces.reduce((set, face) => set | (1 << face), 0);
    const stickers: number[] = [];
    faceSetsOf(model).forEach((set, sticker) => {
      if ((isLayer ? set & wanted : set) === wanted) stickers.push(sticker);
    });
    if (stickers.length > 0) return { stickers, face: faces.at(0) };
  }
  return undefined;
}

/**
 * Reads names, each with an optional `:value`, between spaces or commas. A value may hold those
 * inside brackets, as `rgb(0, 0, 0)` does. `option` names the list in an error.
 */
export function readPieceList(option: string, text: string, model: Model): PieceEntry[] {
  const entries = text.matchAll(
    /(?=[^\s,])([^\s,:]*)(?::((?:\((?:\([^()]*\)|[^()])*\)|[^\s,])*))?/g,
  );
  return Array.from(entries, ({ 0: entry, 1: name, 2: value, index: offset }) => {
    const pieces = piecesNamed(model, name);
    if (pieces) return { ...pieces, value };
    const faces = model.shape.palette.map(({ face }) => face).join(' ');
    throw new CubeError(
      'invalid-option',
      `${option} has ${quote(entry)}, which names no piece of a ${model.name}. Its faces are ${faces}.`,
      { offset, text: entry },
    );
  });
}
