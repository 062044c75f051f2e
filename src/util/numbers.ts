/** `[0, 1, …, length − 1]`. A loop, since `Array.from` takes several times as long. */
export function range(length: number): number[] {
  const values: number[] = [];
  for (let next = 0; next <= length - 1; next++) values.push(next);
  return values;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** The remainder that is never negative. */
export function mod(value: number, modulus: number): number {
  return ((value % modulus) + modulus) % modulus;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** 0 for an even permutation, 1 for an odd one. */
export function parityOf(permutation: ArrayLike<number>): number {
  let parity = 0;
  for (let later = 1; later < permutation.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) {
      if (permutation[earlier] > permutation[later]) parity ^= 1;
    }
  }
  return parity;
}
