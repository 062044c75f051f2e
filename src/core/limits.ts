import { CubeError } from './errors.js';

export const MAX_SIZE = 1000;
export const MAX_SOLVE_SIZE = 200;
export const MAX_MOVES = 2_000_000;
/** The most sticker moves that one list of moves may make in all. */
export const MAX_WORK = 5e8;
/** The most brackets, repeats, comments and labels in one text, each of which takes memory. */
export const MAX_MARKS = 1_000_000;
export const MAX_NESTING = 100;
export const MAX_TEXT_LENGTH = 64 * 2 ** 20;

export function tooLarge(subject: string, limit: number): CubeError {
  return new CubeError('too-large', `${subject}: the limit is ${limit.toLocaleString('en')}.`);
}

export function checkMarks(count: number): void {
  if (count > MAX_MARKS) throw tooLarge('Too many brackets, comments and labels', MAX_MARKS);
}

/** Checks the type and length of text input, since JavaScript callers can pass anything. */
export function checkText(text: unknown, code: 'invalid-move' | 'invalid-state'): string {
  if (typeof text !== 'string') {
    throw new CubeError(code, `Expected text, but got ${text === null ? 'null' : typeof text}.`);
  }
  if (text.length > MAX_TEXT_LENGTH) throw tooLarge('Too many characters', MAX_TEXT_LENGTH);
  return text;
}
