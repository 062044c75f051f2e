import { warnOfUnknownOptions } from '../core/unknown-options.js';
import { PALETTE } from '../puzzles/cube/faces.js';
import { range, sum } from '../util/numbers.js';
import { checkFaces } from './input.js';
import { calibrate, samplesOf } from './resolve/calibrate.js';
import { partsOf, stickerOrbits } from './resolve/parts.js';
import { cheapestCube, excessCosts, findReadings, laidOut } from './resolve/readings.js';
import type { ScannedFace, ScanResult } from './types.js';

export interface ResolveScanOptions {
  /** The faces are U R F D L B, each as it lies in the net. Otherwise that is worked out. */
  readonly placed?: boolean;
}

const COLOR_LETTERS = PALETTE.map(({ name }) => name[0].toUpperCase());
/** A sticker is doubtful if it differs in a cube that costs less than this much more, in nats. */
const DOUBT_MARGIN = 4.5;
/** Or if it looks this much more like another colour than the one that the pieces give it. */
const OVERRULED_COST = 4;
/** A cube that takes more than this to make solvable has really been twisted or reassembled. */
const MAX_REPAIR_COST = 14;

/**
 * Turns six measured faces into a cube, in any colour scheme and light, and names the stickers that
 * a person should check.
 *
 * @example
 * const { state, doubtful } = resolveScan(pictures.map((picture) => findFace(picture)));
 * if (doubtful.length === 0) console.log((await solve(Cube.from(state))).moves);
 */
export function resolveScan(
  faces: readonly ScannedFace[],
  options?: ResolveScanOptions | null,
): ScanResult {
  warnOfUnknownOptions(options, ['placed']);
  checkFaces(faces);
  const { size } = faces[0];
  const samples = samplesOf(faces);
  const models = calibrate(samples, stickerOrbits(size));
  const readings = findReadings(size, samples, models, Boolean(options?.placed));
  const [best] = readings;

  const costs = laidOut(excessCosts(samples, best.model), best.layout);
  const legalCost = sum(Array.from(best.colors, (color, sticker) => costs[6 * sticker + color]));
  const asSeen = cheapestCube(partsOf(size, best.layout.scheme, false), costs, legalCost);
  const { colors } = legalCost - asSeen.cost > MAX_REPAIR_COST ? asSeen : best;

  const close = readings.filter((rival) => rival.cautiousCost < best.cautiousCost + DOUBT_MARGIN);
  const isDoubtful = (sticker: number): boolean =>
    costs[6 * sticker + colors[sticker]] > OVERRULED_COST ||
    close.some((rival) => rival.colors[sticker] !== colors[sticker]);
  return {
    state: Array.from(colors, (color) => COLOR_LETTERS[color]).join(''),
    doubtful: range(colors.length).filter(isDoubtful),
  };
}
