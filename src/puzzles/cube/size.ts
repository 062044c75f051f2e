import { MAX_SIZE, tooLarge } from '../../core/limits.js';
import { readNumber, wholeFrom } from '../../core/options.js';

const DEFAULT_SIZE = 3;

export function checkSize(value: unknown): number {
  const size = readNumber('size', value, wholeFrom(2)) ?? DEFAULT_SIZE;
  if (size > MAX_SIZE) throw tooLarge(`Size ${size} is too large`, MAX_SIZE);
  return size;
}

export function sizeOfStickers(stickers: ArrayLike<number>): number {
  return Math.sqrt(stickers.length / 6);
}
