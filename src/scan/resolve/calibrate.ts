/** Fits the colour model to a scan, with nothing known but that the colours are equally many. */

import { scale, type Vec3 } from '../../geometry/vector.js';
import { range, sum } from '../../util/numbers.js';
import type { ScannedFace } from '../types.js';
import { assign } from './assignment.js';
import {
  costOf,
  costTable,
  modelCost,
  namingCost,
  CLIPPED,
  refitColors,
  refitGains,
  TYPICAL_COLORS,
  type ColorModel,
  type ColorTable,
  type Samples,
} from './color-model.js';

const DARKEST = 0.05;

const mapChannels = (value: (channel: number) => number): Vec3 => [value(0), value(1), value(2)];

function quantile(values: readonly number[], share: number): number {
  return Math.max(values.toSorted((a, b) => a - b)[Math.floor(share * values.length)], DARKEST);
}

const brightnessOf = (values: readonly Vec3[]): number =>
  quantile(
    values.map((value) => Math.max(...value)),
    0.7,
  );

/** A channel whose brightest sample is above this is taken to clip there. */
const LOWEST_CEILING = 240;
/** Within this of the ceiling a channel counts as clipped, and below that it is still compressed. */
const [CEILING_NOISE, SHOULDER] = [2, 6];

/** Undoes a camera's compression of highlights, which can leave white and yellow a hair apart. */
function expandHighlight(value: number, ceiling: number): number {
  const headroom = ceiling < LOWEST_CEILING ? Infinity : ceiling - CEILING_NOISE - value;
  if (headroom <= 0) return CLIPPED;
  return value / 255 + (CLIPPED - ceiling / 255) * Math.exp(-headroom / SHOULDER);
}

export function samplesOf(faces: readonly ScannedFace[]): Samples {
  const measured = faces.flatMap(({ samples }) => samples);
  const ceilings = range(3).map((channel) => Math.max(...measured.map((rgb) => rgb[channel])));
  const byFace = faces.map(({ samples }) =>
    samples.map((rgb) =>
      mapChannels((channel) => expandHighlight(rgb[channel], ceilings[channel])),
    ),
  );
  const values = byFace.flat();
  const overall = brightnessOf(values);
  // A face may be dark for its light or for its colours, so its own brightness counts for half.
  const levels = byFace.map((onFace) => Math.sqrt(overall * brightnessOf(onFace)));
  return { values, perFace: byFace[0].length, levels };
}

/** Guesses at the gains: one light for all faces, an exposure for each, a white balance for each. */
function firstGuesses({ values, perFace, levels }: Samples): ColorModel[] {
  const whiteOf = (some: readonly Vec3[], share: number): Vec3 =>
    mapChannels((channel) =>
      quantile(
        some.map((value) => value[channel]),
        share,
      ),
    );
  const white = whiteOf(values, 0.9);
  const overall = brightnessOf(values);
  return [
    levels.map(() => white),
    levels.map((level) => scale(white, (level / overall) ** 2)),
    levels.map((_, face) => whiteOf(values.slice(face * perFace, (face + 1) * perFace), 0.92)),
  ].map((gains) => ({ colors: TYPICAL_COLORS, gains }));
}

const BALANCING_ROUNDS = 6;

/** Sinkhorn's scaling: each sample's shares add up to 1, and each colour has a sixth of an orbit. */
function balancedShares(
  costs: ColorTable,
  orbits: readonly (readonly number[])[],
  temperature: number,
): ColorTable {
  const shares = costs.map((cost) => Math.exp(-cost / temperature));
  for (const orbit of orbits) {
    for (let round = 0; round < BALANCING_ROUNDS; round++) {
      for (let color = 0; color < 6; color++) {
        let total = 0;
        for (const sample of orbit) total += shares[6 * sample + color];
        for (const sample of orbit) shares[6 * sample + color] /= total;
      }
      for (const sample of orbit) {
        let total = 0;
        for (let at = 6 * sample; at < 6 * sample + 6; at++) total += shares[at];
        for (let at = 6 * sample; at < 6 * sample + 6; at++) shares[at] /= total;
      }
    }
  }
  return shares;
}

function renamed({ colors, gains }: ColorModel): ColorModel {
  const costs = range(6).flatMap((name) => colors.map((color) => namingCost(color, name)));
  return { colors: assign(costs, 6).map((fitted) => colors[fitted]), gains };
}

/** One round of alternating least squares. */
function refit(samples: Samples, shares: ColorTable, model: ColorModel): ColorModel {
  return refitColors(samples, shares, refitGains(samples, shares, model));
}

/** Annealing: while the model is still poor, no sample is committed to a colour. */
const TEMPERATURES = [2, 1.7, 1.4, 1.2, 1, 1, 1, 1];

/** The colours of a cube that is nearly solved: each face's own. Gains alone would explain them too. */
function solvedGuess(samples: Samples, { gains }: ColorModel): ColorModel {
  const { values, perFace } = samples;
  const colors = gains.map((gain, face) => {
    const onFace = values.slice(face * perFace, (face + 1) * perFace);
    return mapChannels(
      (at) =>
        quantile(
          onFace.map((value) => value[at]),
          0.5,
        ) / gain[at],
    );
  });
  return renamed({ colors, gains });
}

/** A model from each first guess. `orbits` are sets of samples that hold each colour equally often. */
export function calibrate(samples: Samples, orbits: readonly (readonly number[])[]): ColorModel[] {
  const sharesUnder = (model: ColorModel, temperature: number): ColorTable =>
    balancedShares(costTable(samples, model), orbits, temperature);
  const anneal = (guess: ColorModel): ColorModel => {
    let model = refitColors(samples, sharesUnder(guess, TEMPERATURES[0]), guess);
    for (const temperature of TEMPERATURES) {
      model = refit(samples, sharesUnder(model, temperature), model);
    }
    return renamed(model);
  };
  const guesses = firstGuesses(samples);
  return [...guesses.map(anneal), solvedGuess(samples, guesses[0])];
}

const REFIT_ROUNDS = 3;

/** The model that best explains the samples as these colours, and the cost of all that. */
export function fitTo(
  samples: Samples,
  colors: Uint8Array,
  start: ColorModel,
): { model: ColorModel; cost: number } {
  const shares = new Float64Array(6 * colors.length);
  colors.forEach((color, sample) => (shares[6 * sample + color] = 1));
  let model = start;
  for (let round = 0; round < REFIT_ROUNDS; round++) model = refit(samples, shares, model);
  const costs = Array.from(colors, (color, sample) => costOf(samples, model, sample, color));
  return { model, cost: modelCost(model) + sum(costs) };
}
