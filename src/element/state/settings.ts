import { CubeError } from '../../core/errors.js';
import type { Messages } from '../../core/message-format.js';
import { invalidOption, POSITIVE, readChoice, readNumber } from '../../core/options.js';
import type { Model, Position } from '../../core/puzzle.js';
import { SPELLINGS } from '../../core/syntax.js';
import { BLANK } from '../../geometry/shape.js';
import type { Keymap } from '../../input/keymap.js';
import { kitModule } from '../../registry/puzzles.js';
import { readStrategyName, strategyNamesFor } from '../../registry/strategies.js';
import { isPieceList, readCamera, readMask, readView } from '../../render/view-options.js';
import { Memo } from '../../util/memo.js';
import { DEFAULTS, isOn, type Entry, type InputName, type Inputs } from './inputs.js';
import { annotationReaders, goalModule } from './lazy-readers.js';

const CONTROLS = [
  'playback',
  'scramble',
  'solve',
  'moves',
  'puzzle',
  'strategy',
  'file',
  'paint',
  'scan',
  'fullscreen',
  'goal',
  'guide',
] as const;
export type ControlName = (typeof CONTROLS)[number];

const INTERACTIONS = ['auto', 'turn', 'orbit', 'paint', 'none'] as const;
export type Interaction = (typeof INTERACTIONS)[number];

const asText = (value: unknown): string | undefined =>
  (value as { toString(): string } | null | undefined)?.toString();

function readControls(value: unknown): readonly ControlName[] {
  if (!isOn(value)) return [];
  const words = String(value).match(/[^\s,]+/g) ?? ['true'];
  if (/^(true|controls)$/.test(words.join())) return CONTROLS.slice(0, 3);
  return words.map((word) => readChoice('controls', word, CONTROLS));
}

/** Only the cube can show before its kit has loaded, and the cube can be painted. */
export function canPaint({ id }: Model): boolean {
  const kit = kitModule(id).value?.kit;
  return !kit || kit.editor !== undefined;
}

function readInteraction(value: unknown, model: Model): Interaction {
  const interaction = readChoice('interaction', value, INTERACTIONS);
  if (interaction !== 'paint' || canPaint(model)) return interaction;
  throw new CubeError('unsupported', `A ${model.name} cannot be painted.`);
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

function readMessages(value: unknown): Partial<Messages> {
  const messages = (value ?? {}) as Messages;
  const isMessage = (message: unknown): boolean =>
    typeof ((message as { other?: unknown } | null)?.other ?? message) === 'string';
  if (typeof messages === 'object' && Object.values(messages).every(isMessage)) return messages;
  throw invalidOption('messages', value, 'an object with a text for each id');
}

/** Each takes `null` for the default, and throws a `CubeError` at a bad value. */
const READERS = {
  solveStrategy: readStrategyName,
  goal(value, model): string | undefined {
    if (value) goalModule.value?.checkGoal(model, value);
    return value ? (value as string) : undefined;
  },
  target: (value, model): Position | string | undefined =>
    value ? (goalModule.value?.readTarget(model, value) ?? (value as string)) : undefined,
  playbackRate: (value) => readNumber('playback-rate', value, POSITIVE) ?? 1,
  controls: readControls,
  interaction: readInteraction,
  paintColor: readPaintColor,
  gestures: (value) => readChoice('gestures', value, ['cooperative', 'greedy'] as const),
  view: readView,
  camera: (value, { shape }) => readCamera(asText(value), shape),
  orientation: readOrientation,
  mask: (value, model) =>
    isPieceList(value)
      ? annotationReaders.value?.readPieceMask(value, model)
      : readMask(asText(value), model),
  arrows: (value, model) => annotationReaders.value?.readArrows(asText(value), model),
  labels: (value, model) => annotationReaders.value?.readLabels(asText(value), model),
  attitude: (value) => annotationReaders.value?.readAttitude(value),
  stickers: (value) => readChoice('stickers', value, ['clean', 'worn', 'none'] as const),
  maxMemory: (value) => readNumber('max-memory', value, POSITIVE),
  spelling: (value) => readChoice('spelling', value, SPELLINGS),
  autosolve: isOn,
  autoplay: isOn,
  loop: isOn,
  hints: isOn,
  levitate: isOn,
  tablesUrl: asText,
  workerUrl: asText,
  messages: readMessages,
  keymap: (value): Keymap => ({ ...(value as Keymap | null) }),
} satisfies Partial<Record<InputName, (value: unknown, model: Model) => unknown>>;

type SettingName = keyof typeof READERS;

/** The inputs that leave the timeline alone, checked. A bad one has its default here. */
export type Settings = { readonly [Name in SettingName]: ReturnType<(typeof READERS)[Name]> } & {
  readonly errors: readonly CubeError[];
};

interface Reading {
  readonly value: unknown;
  readonly error?: CubeError;
}

function readSetting(name: SettingName, given: unknown, model: Model): Reading {
  try {
    return { value: READERS[name](given, model) };
  } catch (error) {
    if (!(error instanceof CubeError)) throw error;
    return { value: READERS[name](null, model), error };
  }
}

/** Reads a setting again only when it or the puzzle has changed, since a mask can be large. */
export class SettingsReader {
  readonly #settings = new Memo<Settings>();
  readonly #readings: Partial<Record<SettingName, Memo<Reading>>> = {};

  read(inputs: Inputs, model: Model): Settings {
    return this.#settings.get([inputs, model, annotationReaders.value, goalModule.value], () => {
      const errors: CubeError[] = [];
      const values = (Object.keys(READERS) as SettingName[]).map((name) => {
        const entry = inputs.state.pinned?.[name] ?? inputs[name];
        const { value, error } = (this.#readings[name] ??= new Memo()).get(
          [entry, model, annotationReaders.value, goalModule.value],
          () => readSetting(name, entry.value, model),
        );
        if (error) errors.push(error);
        return [name, value];
      });
      return { ...Object.fromEntries(values), errors } as Settings;
    });
  }
}

const PUZZLE_SETTINGS = [
  'mask',
  'arrows',
  'labels',
  'view',
  'solveStrategy',
  'goal',
  'target',
  'paintColor',
  'interaction',
] as const;

function fits(name: SettingName, entry: Entry, model: Model): boolean {
  const { value, error } = readSetting(name, entry.value, model);
  return !error && (name !== 'solveStrategy' || strategyNamesFor(model).includes(value as never));
}

/**
 * The policy for a change of puzzle: a setting that does not fit falls back to its default, and
 * returns when it fits again. Where the page set both it and the puzzle, the page gets the error.
 */
export function fitSettings(inputs: Inputs, model: Model, isPagesPuzzle: boolean): Inputs {
  const fitted = { ...inputs };
  for (const name of PUZZLE_SETTINGS) {
    const entry = inputs[name];
    const wanted = (entry.origin === 'fallback' ? entry.replaced : undefined) ?? entry;
    const stays = (isPagesPuzzle && entry.origin === 'page') || fits(name, wanted, model);
    fitted[name] = stays ? wanted : { value: DEFAULTS[name], origin: 'fallback', replaced: wanted };
  }
  return fitted;
}
