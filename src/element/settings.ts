import { CubeError } from '../core/errors.js';
import { invalidOption, POSITIVE, readChoice, readNumber } from '../core/options.js';
import type { Model } from '../core/puzzle.js';
import type { Camera } from '../geometry/camera.js';
import { BLANK } from '../geometry/shape.js';
import { readStrategyName, type StrategyName } from '../registry/strategies.js';
import type { StickerStyle } from '../render/scene.js';
import { readCamera, readMask, readView, type View } from '../render/view-options.js';
import { isOn, type CubeInputs, type Interaction } from './inputs.js';

const CONTROLS = [
  'playback',
  'scramble',
  'solve',
  'moves',
  'puzzle',
  'strategy',
  'file',
  'paint',
  'fullscreen',
] as const;
export type ControlName = (typeof CONTROLS)[number];

/** The inputs that leave the timeline alone, checked. */
export interface Settings {
  readonly solveStrategy: StrategyName;
  readonly playbackRate: number;
  readonly controls: readonly ControlName[];
  readonly interaction: Interaction;
  readonly paintColor: number;
  readonly gestures: 'cooperative' | 'greedy';
  readonly view: View;
  readonly camera: Camera;
  readonly orientation: string | undefined;
  readonly mask: Uint8Array | undefined;
  readonly stickers: StickerStyle;
  readonly maxMemory: number | undefined;
}

type Name = keyof Settings;

const asText = (value: unknown): string | undefined =>
  (value as { toString(): string } | null | undefined)?.toString();

function readControls(value: unknown): readonly ControlName[] {
  if (!isOn(value as string)) return [];
  const words = String(value).match(/[^\s,]+/g) ?? ['true'];
  if (/^(true|controls)$/.test(words.join())) return CONTROLS.slice(0, 3);
  return words.map((word) => readChoice('controls', word, CONTROLS));
}

function readPaintColor(value: unknown, { shape }: Model): number {
  const word = asText(value)?.trim().toLowerCase() ?? 'u';
  if (word === '?') return BLANK;
  const color = shape.palette.findIndex(({ face, name }) =>
    [face.toLowerCase(), name].includes(word),
  );
  if (color >= 0 || word === 'u') return Math.max(color, 0);
  throw invalidOption('paint-color', value, 'a face letter, or ? to erase');
}

function readOrientation(value: unknown, model: Model): string | undefined {
  const orientation = asText(value);
  if (orientation !== undefined) model.shape.recolor?.(model.solved(), orientation);
  return orientation;
}

const READERS: { [N in Name]: (value: unknown, model: Model) => Settings[N] } = {
  solveStrategy: readStrategyName,
  playbackRate: (value) => readNumber('playback-rate', value, POSITIVE) ?? 1,
  controls: readControls,
  interaction: (value) =>
    readChoice('interaction', value, ['auto', 'turn', 'orbit', 'paint', 'none']),
  paintColor: readPaintColor,
  gestures: (value) => readChoice('gestures', value, ['cooperative', 'greedy']),
  view: readView,
  camera: (value, { shape }) => readCamera(asText(value), shape),
  orientation: readOrientation,
  mask: (value, model) => readMask(asText(value), model),
  stickers: (value) => readChoice('stickers', value, ['clean', 'worn', 'none']),
  maxMemory: (value) => readNumber('max-memory', value, POSITIVE),
};

/** Reads each setting again only when it or the puzzle has changed. A bad one takes its default. */
export class SettingsReader {
  readonly #values: Partial<Record<Name, unknown>> = {};
  readonly #seen = new Map<Name, unknown>();
  readonly #errors = new Map<Name, CubeError>();
  #model: Model | undefined;
  #isFinal = false;

  get values(): Settings {
    return this.#values as Settings;
  }

  get error(): CubeError | undefined {
    return [...this.#errors.values()].at(0);
  }

  /** Returns the errors that are new. There are none until `isFinal` says that this is the puzzle. */
  read(inputs: Pick<CubeInputs, Name>, model: Model, isFinal: boolean): CubeError[] {
    if (model !== this.#model || isFinal !== this.#isFinal) this.#seen.clear();
    [this.#model, this.#isFinal] = [model, isFinal];
    return (Object.keys(READERS) as Name[]).flatMap((name) => {
      const value = inputs[name];
      if (this.#seen.has(name) && Object.is(this.#seen.get(name), value)) return [];
      const known = this.#errors.get(name);
      this.#seen.set(name, value);
      this.#errors.delete(name);
      try {
        this.#values[name] = READERS[name](value, model);
        return [];
      } catch (error) {
        if (!(error instanceof CubeError)) throw error;
        this.#values[name] = READERS[name](null, model);
        if (!isFinal) return [];
        this.#errors.set(name, error);
        return error.message === known?.message ? [] : [error];
      }
    });
  }
}
