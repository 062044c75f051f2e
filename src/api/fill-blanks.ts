/** Completes a target that has blanks to a legal position. */

import { modelOf, type Model, type Position } from '../core/puzzle.js';
import { outerOrbits } from '../puzzles/cube/homes.js';
import { centreOrbits, centreStickers, fixedCentres } from '../puzzles/cube/orbits.js';
import type { Mechanism } from '../puzzles/shared/cut/mechanism.js';
import { fillOrbit, type Orbit } from '../puzzles/shared/fill-orbit.js';
import { isCut } from '../puzzles/shared/is-cut.js';
import { isLegal } from '../puzzles/shared/is-legal.js';
import { seededRandom } from '../util/random.js';
import { colorsOf, freeMovesOf, withColors } from './target.js';

/** Only one filling in 12 of a cube is legal, and one in 24 of a Megaminx. */
const MAX_FILLINGS = 400;

function cubeOrbits(size: number): Orbit[] {
  const [corners, edges, ...wings] = outerOrbits(size).map(([slots]) => slots);
  const centres = Array.from(centreOrbits(size), ([row, column]) =>
    centreStickers(size, row, column).map((sticker) => [sticker]),
  );
  const fixed = size % 2 === 1 ? fixedCentres(size).map((centre) => [[centre]]) : [];
  return [
    ...fixed.map((slots) => ({ slots, canTwist: false })),
    ...[corners, edges].map((slots) => ({ slots, canTwist: true })),
    ...[...wings, ...centres].map((slots) => ({ slots, canTwist: false })),
  ];
}

function cutOrbits({ design, kinds, solved, destinations }: Mechanism): Orbit[] {
  const turns = design.layers
    .filter(({ depth }) => depth >= 0)
    .map((layer) => destinations({ layer, amount: 1 }));
  const reach = Array.from(solved, (_, sticker) => {
    const places = new Set([sticker]);
    for (const place of places) for (const turn of turns) places.add(turn[place]);
    return places;
  });
  return kinds.map((slots) => ({
    slots,
    canTwist: true,
    canGo: (from, to) => reach[from].has(to),
  }));
}

function orbitsOf(model: Model): Orbit[] {
  return isCut(model) ? cutOrbits(model.mechanism) : cubeOrbits(model.size ?? 0);
}

/** A legal position that shows the target, made of a legal one's pieces, if any can be found. */
export function fillBlanks(start: Position, target: Position): Position | undefined {
  const model = modelOf(start);
  const orbits = orbitsOf(model);
  const pattern = colorsOf(target);
  const colors = freeMovesOf(model)
    .map((rotation) => colorsOf(model.play(start, rotation)))
    .map((source) => ({ source, pattern, filled: source.slice() }))
    .find((held) => orbits.every((orbit) => fillOrbit(orbit, held)));
  const random = seededRandom('target');
  for (let tries = 0; colors && tries < MAX_FILLINGS; tries++) {
    const filled = withColors(start, colors.filled.slice());
    if (isLegal(filled)) return filled;
    // A cube's wings and centres may lie in any way, so only its other pieces can be at fault.
    for (const orbit of orbits) if (orbit.canTwist) fillOrbit(orbit, colors, random);
  }
  return undefined;
}
