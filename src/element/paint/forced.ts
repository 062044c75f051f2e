/** Finds the blank stickers whose colours follow from those that are painted. */

import { modelOf, type Editor, type Orbit, type Position } from '../../core/puzzle.js';
import { BLANK } from '../../geometry/shape.js';
import { cyclicShiftsOf } from '../../util/lists.js';
import { colorsOf, countsOf, type Stroke } from './editing.js';

/** The colours that a slot could hold: those of each piece not yet seen, each way round. */
function forcedInOrbit(colors: Uint8Array, { slots, pieces, isOriented }: Orbit): Stroke[] {
  const fits = (slot: readonly number[], shown: readonly number[]): boolean =>
    slot.every((sticker, at) => colors[sticker] === BLANK || colors[sticker] === shown[at]);
  const isOpen = (slot: readonly number[]): boolean => slot.some((at) => colors[at] === BLANK);

  const unseen = pieces.map((piece) => (isOriented ? [piece] : cyclicShiftsOf(piece)));
  for (const slot of slots.filter((each) => !isOpen(each))) {
    const seen = unseen.findIndex((twists) => twists.some((shown) => fits(slot, shown)));
    if (seen >= 0) unseen.splice(seen, 1);
  }
  return slots.filter(isOpen).flatMap((slot) => {
    const options = unseen.flat().filter((shown) => fits(slot, shown));
    return slot.flatMap((sticker, at): Stroke[] => {
      const possible = new Set(options.map((shown) => shown[at]));
      return colors[sticker] === BLANK && possible.size === 1 ? [[sticker, options[0][at]]] : [];
    });
  });
}

/** Half of the corners fix which colours are neighbours, and so do the centres of an odd cube. */
function isSchemeKnown(position: Position, [corners]: readonly Orbit[]): boolean {
  const colors = colorsOf(position);
  const whole = corners.slots.filter((slot) => slot.every((at) => colors[at] !== BLANK));
  const hasCentres = (modelOf(position).size ?? 0) % 2 === 1 && whole.length > 0;
  return hasCentres || 2 * whole.length >= corners.slots.length;
}

/** `position` is in its own colour scheme, and has no impossible piece. */
export function forcedStrokes(editor: Editor, position: Position): Stroke[] {
  const colors = colorsOf(position);
  const { length: faces } = modelOf(position).shape.palette;
  const counts = countsOf(position).slice(0, faces);
  const short = [...counts.keys()].filter((color) => counts[color] < colors.length / faces);
  if (short.length === 1) {
    const blanks = [...colors.keys()].filter((sticker) => colors[sticker] === BLANK);
    return blanks.map((sticker) => [sticker, short[0]]);
  }
  const orbits = editor.orbits(position);
  if (!isSchemeKnown(position, orbits)) return [];
  return orbits.flatMap((orbit) => forcedInOrbit(colors, orbit));
}
