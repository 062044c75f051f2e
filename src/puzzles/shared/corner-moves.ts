import { pick, type Random } from '../../util/random.js';

const CORNERS = ['U', 'L', 'R', 'B'];
const WAYS = ['', "'"];

/** Turns of a Pyraminx or Skewb. No two corners commute, so only a repeat could be shortened. */
export function cornerMoves(random: Random, length: number): string[] {
  let corner = random(CORNERS.length);
  return Array.from({ length }, () => {
    corner = (corner + 1 + random(CORNERS.length - 1)) % CORNERS.length;
    return CORNERS[corner] + pick(random, WAYS);
  });
}
