import { range } from './numbers.js';

/** Draws a whole number from 0 to `bound − 1`, each equally likely. `bound` is at most 2³². */
export type Random = (bound: number) => number;

const WORD_VALUES = 2 ** 32;

function fromWords(nextWord: () => number): Random {
  return (bound) => {
    // Rejection sampling: words past the last whole multiple of `bound` would favour small results.
    const usable = WORD_VALUES - (WORD_VALUES % bound);
    let word = nextWord();
    while (word >= usable) word = nextWord();
    return word % bound;
  };
}

function secureRandom(): Random {
  const words = new Uint32Array(64);
  let left = 0;
  return fromWords(() => {
    if (left === 0) left = crypto.getRandomValues(words).length;
    return words[--left];
  });
}

const WARM_UP_ROUNDS = 16;

/**
 * The same stream on every machine for the same seed and index. It is the SFC32 generator with
 * the seed mixed into its state. Users keep seeds, so its output must never change.
 */
export function seededRandom(seed: string, index = 0): Random {
  let [a, b, c, counter] = [0x243f6a88, 0x13198a2e, 0x299f31d0, 1];
  function nextWord(): number {
    const word = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  }
  const text = `${index}:${seed}`;
  for (let at = 0; at < text.length; at++) {
    c ^= text.charCodeAt(at);
    for (let round = 0; round < WARM_UP_ROUNDS; round++) nextWord();
  }
  return fromWords(nextWord);
}

export function pick<T>(random: Random, choices: readonly T[]): T {
  return choices[random(choices.length)];
}

export function randomPermutation(random: Random, length: number): number[] {
  const values = range(length);
  for (let last = length - 1; last > 0; last--) {
    const chosen = random(last + 1);
    [values[last], values[chosen]] = [values[chosen], values[last]];
  }
  return values;
}

/** Which scramble to draw. With no seed, a new one every time. */
export interface SeedOptions {
  readonly seed?: string;
  readonly index?: number;
}

export function randomFor({ seed, index }: SeedOptions): Random {
  return seed === undefined ? secureRandom() : seededRandom(seed, index);
}
