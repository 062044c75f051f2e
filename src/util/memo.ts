/** Remembers one result, for as long as the values that it depends on stay the same. */
export class Memo<T> {
  #keys: readonly unknown[] | undefined;
  #value!: T;

  get(keys: readonly unknown[], compute: () => T): T {
    if (!this.#keys?.every((key, at) => key === keys[at])) {
      this.#value = compute();
      this.#keys = keys;
    }
    return this.#value;
  }
}
