/**
 * How a sticker's colour becomes a sample: one of six colours, times a gain for each face and
 * channel, plus noise. Colours run from 0 to 1, and costs are negative log-likelihoods in nats.
 */

import { add, AXES, dot, scale, subtract, type Vec3 } from '../../geometry/vector.js';
import { clamp, range, sum } from '../../util/numbers.js';
import { LeastSquares } from '../linear.js';

export interface ColorModel {
  readonly colors: readonly Vec3[];
  readonly gains: readonly Vec3[];
}

/** The samples of six faces, in the order in which they were scanned. */
export interface Samples {
  readonly values: readonly Vec3[];
  readonly perFace: number;
  /** How brightly each face is lit, roughly. Noise is measured against this. */
  readonly levels: readonly number[];
}

/** A number for each sample and colour, at `6 * sample + colour`. */
export type ColorTable = Float64Array;

/** Where the fit starts, and how its colours are named: white, red, green, yellow, orange, blue. */
export const TYPICAL_COLORS: readonly Vec3[] = [
  [1, 1, 1],
  [0.8, 0.13, 0.15],
  [0.15, 0.7, 0.38],
  [0.97, 0.92, 0.25],
  [1.05, 0.48, 0.13],
  [0.1, 0.35, 0.78],
];

/** Standard deviations: of hue and saturation, and of brightness, which always varies more. */
interface Spread {
  readonly across: number;
  readonly along: number;
}

const SAMPLE_SPREAD: Spread = { across: 0.045, along: 0.11 };
const COLOR_SPREAD: Spread = { across: 0.13, along: 0.2 };
/** White is held still, since it defines what the gains mean. */
const WHITE_SPREAD: Spread = { across: 0.03, along: 0.05 };
/** Of one face's gain about the mean of all six, and as a share of that. */
const GAIN_SPREAD: Spread = { across: 0.09, along: 0.35 };

/** The degrees of freedom of the noise, which is Student's t so that a stray sample weighs little. */
const DEGREES = 5;
/** The least and the most that it costs to explain a sample as washed out by glare. */
const [FAINT_GLARE_COST, FULL_GLARE_COST] = [2.5, 6];
/** The cost of a sample that says nothing of its sticker: a finger, or a logo. */
const OUTLIER_COST = 10;

/** A sample's channel is at this value if the camera clipped it: it may really be brighter. */
export const CLIPPED = 1.08;

const WHITE: Vec3 = [1, 1, 1];
const times = (a: Vec3, b: Vec3): Vec3 => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];

/** Rescales a difference from `mean` so that its length counts standard deviations. */
function standardize(difference: Vec3, mean: Vec3, { across, along }: Spread, unit: number): Vec3 {
  const share = ((1 - across / along) * dot(difference, mean)) / (dot(mean, mean) + 1e-9);
  return scale(subtract(difference, scale(mean, share)), 1 / (across * unit));
}

/** A clipped channel agrees with anything brighter. */
const channelError = (measured: number, expected: number): number =>
  measured >= CLIPPED && expected > measured ? 0 : measured - expected;

/** The squared length of a sample's standardized error, written out since it is the inner loop. */
function squaredError(sample: Vec3, expected: Vec3, level: number): number {
  let [squared, projected, length] = [0, 0, 1e-9];
  for (let channel = 0; channel < 3; channel++) {
    const mean = expected[channel];
    const error = channelError(sample[channel], mean);
    squared += error * error;
    projected += error * mean;
    length += mean * mean;
  }
  const { across, along } = SAMPLE_SPREAD;
  const shading = ((1 - (across / along) ** 2) * projected * projected) / length;
  return (squared - shading) / (across * level) ** 2;
}

const noiseCost = (squared: number): number =>
  ((DEGREES + 3) / 2) * Math.log(1 + squared / DEGREES);

function sampleCost(sample: Vec3, expected: Vec3, level: number): number {
  const plain = noiseCost(squaredError(sample, expected, level));
  if (plain < FAINT_GLARE_COST) return plain;
  // Glare adds white light, which shows most in the darkest channel. Light is about a value's square.
  const darkest = expected.indexOf(Math.min(expected[0], expected[1], expected[2]));
  const added = clamp(sample[darkest] ** 2 - expected[darkest] ** 2, 0, CLIPPED ** 2);
  const lit = (channel: number): number => Math.sqrt(expected[channel] ** 2 + added);
  const glareCost = FAINT_GLARE_COST + (FULL_GLARE_COST - FAINT_GLARE_COST) * Math.sqrt(added);
  const glaring =
    glareCost + noiseCost(squaredError(sample, [lit(0), lit(1), lit(2)], level * (1 + added)));
  return Math.min(plain, glaring, OUTLIER_COST);
}

export function costOf(samples: Samples, model: ColorModel, sample: number, color: number): number {
  const face = Math.floor(sample / samples.perFace);
  const expected = times(model.gains[face], model.colors[color]);
  return sampleCost(samples.values[sample], expected, samples.levels[face]);
}

export function costTable(samples: Samples, model: ColorModel): ColorTable {
  return new Float64Array(6 * samples.values.length).map((_, at) =>
    costOf(samples, model, Math.floor(at / 6), at % 6),
  );
}

/** A normal distribution of a colour or a gain. */
interface Prior {
  readonly mean: Vec3;
  readonly spread: Spread;
  readonly unit: number;
}

function colorPrior(color: number): Prior {
  return { mean: TYPICAL_COLORS[color], spread: color ? COLOR_SPREAD : WHITE_SPREAD, unit: 1 };
}

function gainPrior({ gains }: ColorModel): Prior {
  const mean = scale(gains.reduce(add), 1 / gains.length);
  return { mean, spread: GAIN_SPREAD, unit: Math.max(dot(mean, WHITE) / 3, 0.01) };
}

function deviationCost(value: Vec3, { mean, spread, unit }: Prior): number {
  const error = standardize(subtract(value, mean), mean, spread, unit);
  return dot(error, error) / 2;
}

/** What it costs to give a fitted colour the name of a typical one. */
export function namingCost(fitted: Vec3, color: number): number {
  return deviationCost(fitted, colorPrior(color));
}

/** How unlikely the colours and gains are in themselves. */
export function modelCost(model: ColorModel): number {
  const prior = gainPrior(model);
  return (
    sum(model.colors.map(namingCost)) + sum(model.gains.map((gain) => deviationCost(gain, prior)))
  );
}

/** What one face's samples say of one colour: their weighted mean, and what was expected. */
interface Observation {
  readonly value: Vec3;
  readonly weight: number;
  readonly expected: Vec3;
  readonly level: number;
}

function observe(
  { values, perFace, levels }: Samples,
  shares: ColorTable,
  model: ColorModel,
  face: number,
  color: number,
): Observation {
  const expected = times(model.gains[face], model.colors[color]);
  const level = levels[face];
  const errors: [number, number, number] = [0, 0, 0];
  let weight = 0;
  for (let sample = face * perFace; sample < (face + 1) * perFace; sample++) {
    const share = shares[6 * sample + color];
    if (share < 0.005) continue;
    const value = values[sample];
    const trust = (share * (DEGREES + 3)) / (DEGREES + squaredError(value, expected, level));
    for (let at = 0; at < 3; at++) errors[at] += trust * channelError(value[at], expected[at]);
    weight += trust;
  }
  return { value: add(expected, scale(errors, 1 / (weight || 1))), weight, expected, level };
}

/** The likeliest colour or gain, given that it gives each observation when times its factor. */
function estimate(
  prior: Prior,
  observations: readonly Observation[],
  factors: readonly Vec3[],
): Vec3 {
  const problem = new LeastSquares(3);
  for (const axis of AXES) {
    const row = standardize(axis, prior.mean, prior.spread, prior.unit);
    problem.add(row, dot(row, prior.mean), 1);
  }
  observations.forEach(({ value, weight, expected, level }, at) => {
    if (weight === 0) return;
    for (const axis of AXES) {
      const row = standardize(axis, expected, SAMPLE_SPREAD, level);
      problem.add(times(row, factors[at]), dot(row, value), weight);
    }
  });
  const [red, green, blue] = problem.solve().map((channel) => Math.max(channel, 0));
  return [red, green, blue];
}

/** `shares` is how likely each sample is to be each colour. */
export function refitColors(samples: Samples, shares: ColorTable, model: ColorModel): ColorModel {
  const { gains } = model;
  const colors = range(6).map((color) => {
    const seen = gains.map((_, face) => observe(samples, shares, model, face, color));
    return estimate(colorPrior(color), seen, gains);
  });
  return { colors, gains };
}

export function refitGains(samples: Samples, shares: ColorTable, model: ColorModel): ColorModel {
  const { colors } = model;
  const prior = gainPrior(model);
  const gains = range(6).map((face) => {
    const seen = colors.map((_, color) => observe(samples, shares, model, face, color));
    return estimate(prior, seen, colors);
  });
  return { colors, gains };
}
