/** Whole cubes that a scan could show. */

import { range, sum } from '../../util/numbers.js';
import { fitTo } from './calibrate.js';
import { costTable, type ColorModel, type ColorTable, type Samples } from './color-model.js';
import { findLayouts, nearestColors, type Layout } from './layouts.js';
import { partsOf, type Part } from './parts.js';

/** A legal cube, with the light that best explains the samples as that cube. */
export interface Reading {
  /** Each sticker's colour. */
  readonly colors: Uint8Array;
  readonly layout: Layout;
  readonly model: ColorModel;
  readonly cost: number;
  /** With half of the credit for orderliness, which may pick a cube but must not settle a doubt. */
  readonly cautiousCost: number;
}

/** A rival may cost this much more under another reading's light, and still win under its own. */
const RIVAL_WINDOW = 12;
const FORBIDDEN = 1e4;
const MAX_ROUNDS = 4;

/** How much more each colour costs than a sample's cheapest. */
export function excessCosts(samples: Samples, model: ColorModel): ColorTable {
  const costs = costTable(samples, model);
  const least = samples.values.map((_, at) => Math.min(...costs.subarray(6 * at, 6 * at + 6)));
  return costs.map((cost, at) => cost - least[Math.floor(at / 6)]);
}

/** The same costs, by sticker instead of by sample. */
export function laidOut(costs: ColorTable, { sources }: Layout): ColorTable {
  return costs.map((_, at) => costs[6 * sources[Math.floor(at / 6)] + (at % 6)]);
}

/** The cheapest cube of these parts. Its cost is at least `limit` if the search gave up. */
export function cheapestCube(
  parts: readonly Part[],
  costs: ColorTable,
  limit = Infinity,
): { colors: Uint8Array; cost: number } {
  const colors = new Uint8Array(costs.length / 6);
  let cost = 0;
  for (const part of parts) if (cost < limit) cost += part.fill(costs, colors, limit - cost);
  return { colors, cost };
}

/** For each sticker, the cheapest legal cube in which it has another colour, if that is cheap. */
function rivalsOf(
  size: number,
  costs: ColorTable,
  layout: Layout,
  colors: Uint8Array,
): Uint8Array[] {
  const rivals = new Map<string, Uint8Array>();
  for (const part of partsOf(size, layout.scheme)) {
    const limit = sum(part.stickers.map((at) => costs[6 * at + colors[at]])) + RIVAL_WINDOW;
    const without = (sticker: number): ColorTable =>
      costs.with(6 * sticker + colors[sticker], FORBIDDEN);
    const nextCost = (sticker: number): number =>
      Math.min(...costs.slice(6 * sticker, 6 * sticker + 6).with(colors[sticker], FORBIDDEN));
    // Colours are equally many, so a change takes two stickers, and the cheaper pays half at most.
    for (const sticker of part.stickers.filter((at) => nextCost(at) < limit / 2)) {
      const rival = colors.slice();
      if (part.fill(without(sticker), rival, limit) < limit) rivals.set(rival.join(''), rival);
    }
  }
  return [...rivals.values()];
}

/**
 * How much likelier a cube is for having faces that are mostly one colour. Without this, a solved
 * cube's uneven light is better explained as a mixture of red and orange. It compares a Pólya urn
 * with a fair die, at half weight since a real cube's stickers are far from independent.
 */
function orderliness(colors: Uint8Array): number {
  const perFace = colors.length / 6;
  const logRatios = range(6).flatMap((face) => {
    const counts = [0, 0, 0, 0, 0, 0];
    return Array.from(colors.subarray(face * perFace, (face + 1) * perFace), (color, drawn) =>
      Math.log((6 * counts[color]++ + 3) / (drawn + 3)),
    );
  });
  return Math.max(0, sum(logRatios) / 2);
}

/**
 * Looks for the best reading and its close rivals, cheapest first. Pieces and light are fitted in
 * turn, and each cube is judged under its own light, so that none gains from being found first.
 */
export function findReadings(
  size: number,
  samples: Samples,
  models: readonly ColorModel[],
  placed: boolean,
): Reading[] {
  const readings = new Map<string, Reading>();
  /** Most models agree on every sample's nearest colour, and need not search again. */
  const layoutsByLook = new Map<string, Layout[]>();
  const ranked = (): Reading[] => [...readings.values()].sort((a, b) => a.cost - b.cost);

  function consider(colors: Uint8Array, layout: Layout, start: ColorModel): void {
    const bySample = new Uint8Array(colors.length);
    layout.sources.forEach((sample, sticker) => (bySample[sample] = colors[sticker]));
    const { model, cost } = fitTo(samples, bySample, start);
    const credit = orderliness(colors);
    const total = cost + layout.cost - credit;
    const reading = { colors, layout, model, cost: total, cautiousCost: total + credit / 2 };
    const key = colors.join('');
    if (reading.cost < (readings.get(key)?.cost ?? Infinity)) readings.set(key, reading);
  }

  function searchUnder(model: ColorModel): void {
    const costs = excessCosts(samples, model);
    const look = nearestColors(costs).join('');
    const layouts = layoutsByLook.get(look)?.slice(0, 1) ?? findLayouts(size, costs, placed);
    layoutsByLook.set(look, layouts);
    let least = Infinity;
    for (const layout of layouts) {
      const limit = least + RIVAL_WINDOW - layout.cost;
      const { colors, cost } = cheapestCube(
        partsOf(size, layout.scheme),
        laidOut(costs, layout),
        limit,
      );
      if (cost < limit) consider(colors, layout, model);
      least = Math.min(least, cost + layout.cost);
    }
  }

  models.forEach(searchUnder);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const [{ colors, layout, model }] = ranked();
    searchUnder(model);
    const costs = laidOut(excessCosts(samples, model), layout);
    for (const rival of rivalsOf(size, costs, layout, colors)) consider(rival, layout, model);
    if (ranked()[0].colors.join() === colors.join()) break;
  }
  return ranked();
}
