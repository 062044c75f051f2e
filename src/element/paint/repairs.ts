/** Finds the smallest changes that would make a wholly painted puzzle solvable. */

import type { CubeError } from '../../core/errors.js';
import { modelOf, type Editor, type Position } from '../../core/puzzle.js';
import {
  affordable,
  colorsOf,
  countsOf,
  faultOf,
  hasRealPieces,
  withStrokes,
  type Stroke,
} from './editing.js';

function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((a, at) => items.slice(at + 1).map((b): [Item, Item] => [a, b]));
}

const MOST_SUSPECTS_PAIRED = 40;

/** The ways in which one sticker, or a pair with each other's colour, could have been painted wrongly. */
export function slipsIn(
  editor: Editor,
  position: Position,
  suspects: readonly number[],
): Stroke[][] {
  const colors = colorsOf(position);
  const { length: faces } = modelOf(position).shape.palette;
  const missing = countsOf(position).findIndex((count) => count < colors.length / faces);
  const tries: Stroke[][] =
    missing < faces
      ? suspects.map((sticker) => [[sticker, missing]])
      : pairsOf(suspects.slice(0, MOST_SUSPECTS_PAIRED)).map(([a, b]) => [
          [a, colors[b]],
          [b, colors[a]],
        ]);
  return affordable(tries, position).filter(
    (strokes) => !faultOf(withStrokes(editor, position, strokes)),
  );
}

/** Something to do by hand to a puzzle that was put together wrongly. */
export interface Repair {
  readonly kind: 'clockwise' | 'anticlockwise' | 'flip' | 'swap';
  /** The stickers of the piece, or of each of the two. */
  readonly slots: readonly (readonly number[])[];
  readonly strokes: readonly Stroke[];
}

function repairsFor(editor: Editor, position: Position, reason: CubeError['reason']): Repair[] {
  const colors = colorsOf(position);
  const moved = (from: readonly number[], to: readonly number[], by: number): Stroke[] =>
    from.map((sticker, at) => [to[(at + by) % to.length], colors[sticker]]);
  const twist = (kind: Repair['kind'], slot: readonly number[], by: number): Repair => ({
    kind,
    slots: [slot],
    strokes: moved(slot, slot, by),
  });
  // A big cube's wings can be neither flipped in place nor swapped wrongly.
  const orbits = editor.orbits(position).filter(({ isOriented }) => !isOriented);
  const slots = orbits.flatMap((orbit) => orbit.slots);
  if (reason === 'parity') {
    return orbits.flatMap((orbit) =>
      pairsOf(orbit.slots).flatMap(([a, b]) =>
        a.map((_, by): Repair => {
          const strokes = [...moved(a, b, by), ...moved(b, a, a.length - by)];
          return { kind: 'swap', slots: [a, b], strokes };
        }),
      ),
    );
  }
  return slots.flatMap((slot) =>
    slot.length === 3
      ? [twist('clockwise', slot, 1), twist('anticlockwise', slot, 2)]
      : [twist('flip', slot, slot.length >> 1)],
  );
}

/** How many stickers have the commonest colour of their face. */
function tidinessOf(position: Position): number {
  const colors = colorsOf(position);
  const perFace = colors.length / modelOf(position).shape.palette.length;
  let tidiness = 0;
  for (let start = 0; start < colors.length; start += perFace) {
    const counts = new Map<number, number>();
    for (const color of colors.subarray(start, start + perFace)) {
      counts.set(color, (counts.get(color) ?? 0) + 1);
    }
    tidiness += Math.max(...counts.values());
  }
  return tidiness;
}

/** A scrambled puzzle has this share of its stickers tidy, or less. */
const TIDY_BY_CHANCE = 0.7;

/**
 * On a scrambled puzzle any piece will do, so it takes the first, which is in view. On a nearly
 * solved one it takes the piece that looks wrong. One that leaves another fault is the last resort.
 */
export function repairFor(
  editor: Editor,
  position: Position,
  fault: CubeError,
): Repair | undefined {
  const isNearlySolved = tidinessOf(position) > TIDY_BY_CHANCE * colorsOf(position).length;
  let best: { repair: Repair; score: number } | undefined;
  for (const repair of affordable(repairsFor(editor, position, fault.reason), position)) {
    const repaired = withStrokes(editor, position, repair.strokes);
    const left = faultOf(repaired);
    if (left?.reason === fault.reason || !hasRealPieces(left)) continue;
    const score = 2 * (isNearlySolved ? tidinessOf(repaired) : 0) + (left ? 0 : 1);
    if (!best || score > best.score) best = { repair, score };
    if (!left && !isNearlySolved) break;
  }
  return best?.repair;
}
