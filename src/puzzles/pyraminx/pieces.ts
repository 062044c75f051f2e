import { Mechanism } from '../shared/cut/mechanism.js';
import { misplaced, placementOf, relabelByOrientation } from '../shared/cut/pieces.js';
import { checkAtHome, checkFlips, checkParity } from '../shared/cut/validate.js';
import { PYRAMINX } from './design.js';

export const mechanism = new Mechanism(PYRAMINX);
/** A centre is the piece under a tip. Both only ever twist in place. */
export const [TIPS, CENTRES, EDGES] = mechanism.kinds;

/** Renames the colours so that the centres are at home, however the puzzle is held. */
export function relabelByCentres(colors: Uint8Array): Uint8Array {
  const fits = (named: Uint8Array): boolean =>
    misplaced(placementOf(mechanism, named, CENTRES)).length === 0;
  return relabelByOrientation(mechanism, colors, fits);
}

export function checkSolvable(given: Uint8Array): void {
  const colors = relabelByCentres(given);
  const [tips, centres, edges] = [TIPS, CENTRES, EDGES].map((slots) =>
    placementOf(mechanism, colors, slots),
  );
  checkAtHome(centres, 'The centres are not arranged as on a real Pyraminx.');
  checkAtHome(tips, 'A tip does not have the colours of the centre under it.');
  checkFlips(edges);
  checkParity(edges, 'edges');
}
