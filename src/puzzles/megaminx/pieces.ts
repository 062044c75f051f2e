import { Mechanism } from '../shared/cut/mechanism.js';
import { placementOf, relabelByOrientation } from '../shared/cut/pieces.js';
import { checkAtHome, checkFlips, checkParity, checkTwists } from '../shared/cut/validate.js';
import { MEGAMINX } from './design.js';

export const mechanism = new Mechanism(MEGAMINX);
export const [CORNERS, EDGES, CENTRES] = mechanism.kinds;

/** Renames the colours so that the centres are at home, however the puzzle is held. */
export function relabelByCentres(colors: Uint8Array): Uint8Array {
  return relabelByOrientation(mechanism, colors, (named) =>
    CENTRES.every(([sticker]) => named[sticker] === mechanism.solved[sticker]),
  );
}

export function checkSolvable(given: Uint8Array): void {
  const colors = relabelByCentres(given);
  const [corners, edges, centres] = mechanism.kinds.map((slots) =>
    placementOf(mechanism, colors, slots),
  );
  checkAtHome(centres, 'The centres are not arranged as on a real Megaminx.');
  checkTwists(corners);
  checkFlips(edges);
  checkParity(corners, 'corners');
  checkParity(edges, 'edges');
}
