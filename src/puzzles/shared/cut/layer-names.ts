/** Spaces between moves are optional, so a name such as `FR` or `BL` could also be two moves. */

import type { Scanner } from '../../../core/syntax.js';
import { replaceEach } from '../../../notation/pasted/blanking.js';
import { once } from '../../../util/once.js';
import type { CutLayer, Design } from './design.js';

/** What shows, before a name and after it, that it touches another move. */
const MOVE_END = /[A-Za-z\d'+-]/;
const ANOTHER_MOVE = /['i-]?\d*['i-]?[A-Za-hj-z]/y;
const COMMENTS = /(?:\/\/|#).*|\/\*[^]*?(?:\*\/|$)/g;
/** A word, with its round brackets if they hold nothing else. */
const WORDS = /\([A-Za-z]+\)|[A-Za-z][A-Za-z\d'-]*/g;
/** The start of a longer word says as much as the whole. */
const LONGEST_WORD = 100;

function anyOf(names: Iterable<string>): string {
  return [...names].sort((a, b) => b.length - a.length).join('|');
}

/** Finds a design's layers by any of their names. */
export class LayerNames {
  readonly #layers = new Map<string, CutLayer>();
  readonly #commonNames = new Set<string>();
  readonly #anyName: RegExp;
  readonly #anyMove: RegExp;

  constructor({ layers }: Design) {
    for (const layer of layers) {
      const { name, commonName, aliases = [] } = layer;
      for (const each of [name, commonName ?? name, ...aliases]) this.#layers.set(each, layer);
      if (commonName) this.#commonNames.add(commonName);
    }
    const names = anyOf(this.#layers.keys());
    this.#anyName = new RegExp(names, 'y');
    this.#anyMove = new RegExp(`(?:${names})['i\\d-]*`, 'g');
  }

  /** Starts on one text. The function returned reads the name at the cursor, if there is one. */
  reader(scanner: Scanner): () => CutLayer | undefined {
    const omitsSpaces = once(() => this.#omitsSpaces(scanner.text));
    return () => {
      const start = scanner.offset;
      const name = scanner.take(this.#anyName)?.[0] ?? '';
      if (name.length !== 2 || !Array.from(name).every((letter) => this.#layers.has(letter))) {
        return this.#layers.get(name);
      }
      const touchesMove =
        MOVE_END.test(scanner.text.charAt(start - 1)) || scanner.take(ANOTHER_MOVE) !== null;
      scanner.offset = start + 2;
      const warn = (advice: string): void =>
        scanner.warn(start, 'two-moves', 'is read as two moves', `If it is one, ${advice}.`);
      if (!this.#commonNames.has(name)) {
        if (!touchesMove) return this.#layers.get(name);
        warn('put spaces round it');
      } else if (!touchesMove && scanner.dialect !== 'wca') {
        // The WCA's `B L` is far more usual than `BL`, so any sign of omitted spaces decides.
        if (!omitsSpaces()) return this.#layers.get(name);
        warn(`write ${this.#layers.get(name)?.name ?? name}`);
      }
      scanner.offset = start + 1;
      return this.#layers.get(name[0]);
    };
  }

  /** Whether moves are run together anywhere outside comments: `RU'`, or the group `(BL)`. */
  #omitsSpaces(text: string): boolean {
    for (const [word] of replaceEach(text, COMMENTS, () => ' ').matchAll(WORDS)) {
      const bare = word.slice(0, LONGEST_WORD).replace(/[()]/g, '');
      const moves = bare.match(this.#anyMove) ?? [];
      if (moves.join('') !== bare) continue;
      if (moves.length > 1 || (word.startsWith('(') && /^[A-Z]{2}$/.test(bare))) return true;
    }
    return false;
  }
}
