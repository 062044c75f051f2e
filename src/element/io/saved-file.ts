/** The JSON format. Every version that was ever written must go on opening. */

import { CubeError, messageOf } from '../../core/errors.js';
import type { PlacedSolution } from '../state/inputs.js';

const FORMAT = 'n-cube';
const VERSION = 1;

export interface SavedFile {
  readonly puzzle: string;
  readonly size: number | null;
  readonly state: string | null;
  readonly faceOrder: string | null;
  readonly orientation: string | null;
  /** In standard notation. */
  readonly scramble: string;
  /** In the dialect that `notation` names. */
  readonly alg: string;
  readonly notation: string;
  readonly anchor: string;
  readonly cursor: number;
  /** Left out when the timeline has none. */
  readonly solutions?: readonly PlacedSolution[];
}

type Test = (value: unknown) => boolean;

const isText = (value: unknown): boolean => typeof value === 'string';
const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0;
const orNull = (test: Test) => (value: unknown) => value === null || test(value);

const optional = (test: Test) => (value: unknown) => value === undefined || test(value);
const listOf = (test: Test) => (value: unknown) => Array.isArray(value) && value.every(test);
const recordOf = (fields: Record<string, Test>) => (value: unknown) =>
  Object.entries(fields).every(([name, test]) =>
    test((Object(value) as Record<string, unknown>)[name]),
  );

const isMessageValue = (value: unknown): boolean =>
  isText(value) || Number.isFinite(value) || listOf(isText)(value);
const valuesOf = (test: Test) => (value: unknown) =>
  value instanceof Object && Object.values(value).every(test);

const isStage = recordOf({
  id: optional(isText),
  values: optional(valuesOf(isMessageValue)),
  name: isText,
  count: isCount,
  description: optional(isText),
  stickers: optional(listOf(isCount)),
});

const FIELDS: Record<keyof SavedFile, Test> = {
  puzzle: isText,
  size: orNull(isCount),
  state: orNull(isText),
  faceOrder: orNull(isText),
  orientation: orNull(isText),
  scramble: isText,
  alg: isText,
  notation: isText,
  anchor: isText,
  cursor: isCount,
  solutions: optional(listOf(recordOf({ start: isCount, stages: listOf(isStage) }))),
};

export function writeSavedFile(file: SavedFile): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...file }, null, 2)}\n`;
}

export function damaged(problem: string): CubeError {
  return new CubeError('invalid-state', `The saved file is damaged: ${problem}.`);
}

/** `undefined` if the text does not claim to be a saved file. */
export function readSavedFile(text: string): SavedFile | undefined {
  if (!/^\s*\{/.test(text) || !/"(format|version|puzzle)"/.test(text)) return undefined;
  let data: Record<string, unknown>;
  try {
    data = JSON.parse(text.trim()) as Record<string, unknown>;
  } catch (error) {
    throw damaged(messageOf(error));
  }
  if (data.format !== FORMAT) throw damaged(`its format is not “${FORMAT}”`);
  if (!isCount(data.version) || data.version === 0) throw damaged('it has no version');
  if (data.version !== VERSION) {
    throw new CubeError(
      'unsupported',
      `The file is version ${data.version as number}, and this release reads up to ${VERSION}. Update n-cube.`,
    );
  }
  for (const [name, isRight] of Object.entries(FIELDS)) {
    if (!isRight(data[name])) throw damaged(`“${name}” is missing or wrong`);
  }
  return data as unknown as SavedFile;
}
