import type { Scanner } from '../../core/syntax.js';
import { quarters, readAmount } from './amount.js';
import { D, F, FACE_LETTERS, L, POSITIVE_FACES } from './faces.js';
import { blockOfLayer, moveOf, type CubeMove } from './move.js';

type Layers = Omit<CubeMove, 'amount'>;

/** An optional depth or range, a letter, and `w` for wide or `v` for the whole cube. */
const LAYERS = /(?:(\d+)(?:-(\d+))?)?([URFDLBMESXYZ])([wv]?)/iy;
/** C3Cube's `X(layer, quarter turns)`. Its X, Y and Z are our z, x and y. */
const XYZ = /([XYZ])\( *([+-]?\d+) *(?:, *([+-]?\d+) *)?\)/y;
/** The WCA's rotations before 2020. */
const BRACKETED_ROTATION = /\[([urfdlb])(?=\d*'?\])/y;
/** The old spelling of a wide move, as a face and its slice. */
const FACE_AND_SLICE = /(\(?)(Uu|Rr|Ff|Dd|Ll|Bb)/y;
/**
 * Lower-case letters in a row are a word, unless all but the first are suffixes or rotations, or
 * there are only three letters and they touch other moves, as in `U'RyrU`.
 */
const WORD =
  /(?<![A-Za-z])(?!.[wvixyz]*(?![a-z]))[A-Za-z](?:[a-z]{3,}|(?<![\d'].)[a-z]{2}(?!['\d]*[A-Z]))/y;
const SPACED_WORD = /[\w'-]{1,12}(?= )/y;
const SUPERSET_ENG = /[TCWNVP][\d-]*[URFDLB]/y;
const WCA_MOVE = /^(?:(?:\d*[URFDLB]w|[URFDLBxyz])(?:2|')?)$/;

/** M, E and S turn the way these faces do. */
const SLICE_FACES = [L, D, F];

/** What a text's letters mean, where dialects differ. */
interface Letters {
  readonly rIsSlice: boolean;
  /** Those of M, E and S that turn every inner layer, and not only the middle one. */
  readonly allInner: string;
}

/** On a big cube's commutator sheet, `m`, or a move such as `4Rw`, shows that `M` is wider. */
const WIDE_M_SIGNS = /\b(?:[mes]\d?\b|[4-9][A-Z]w)/;

/** Commutator sheets for the 3x3 keep SiGN's letters. */
function lettersOf({ dialect, text }: Scanner, size: number): Letters {
  return dialect === 'blind' && size > 3
    ? { rIsSlice: true, allInner: WIDE_M_SIGNS.test(text) ? 'MES' : '' }
    : { rIsSlice: dialect === 'slice', allInner: 'mes' };
}

/** Reads the cube moves of one text, however people spell them. */
export class MoveReader {
  readonly #scanner: Scanner;
  readonly #size: number;
  readonly #letters: Letters;
  /** Interning: one object for each spelling keeps a long algorithm small, and quick to read. */
  readonly #cache = new Map<string, CubeMove>();
  readonly #wideSpellings = new Set<string>();
  #start = 0;

  constructor(scanner: Scanner, size: number) {
    this.#scanner = scanner;
    this.#size = size;
    this.#letters = lettersOf(scanner, size);
  }

  read(): CubeMove | undefined {
    const scanner = this.#scanner;
    this.#start = scanner.offset;
    const cached = this.#cache.get(scanner.take(SPACED_WORD)?.[0] ?? '');
    if (cached) return cached;
    scanner.offset = this.#start;
    const move = this.#xyzMove() ?? this.#bracketedRotation() ?? this.#ordinaryMove();
    if (!move) {
      if (scanner.take(SUPERSET_ENG)) this.#fail('looks like SSE notation', 'Write it in SiGN.');
      return undefined;
    }
    const spelling = scanner.text.slice(this.#start, scanner.offset);
    const same = this.#cache.get(spelling);
    if (same) return same;
    if (scanner.dialect === 'wca') this.#checkWcaMove(spelling, move);
    if (/^x([3-9]|\d\d+)$/i.test(spelling)) {
      this.#warn(
        'repeat',
        'is read as a rotation',
        'For a repeat, write it touching a closing bracket.',
      );
    }
    this.#cache.set(spelling, move);
    return move;
  }

  #xyzMove(): CubeMove | undefined {
    const match = this.#scanner.take(XYZ);
    if (!match) return undefined;
    const [, letter, layer, times = '1'] = match;
    const block = blockOfLayer(this.#size, 'YZX'.indexOf(letter), Number(layer), quarters(times));
    return block ? moveOf(this.#size, block) : this.#failLayer(layer);
  }

  #bracketedRotation(): CubeMove | undefined {
    const match = this.#scanner.take(BRACKETED_ROTATION);
    if (!match) return undefined;
    const amount = readAmount(this.#scanner, this.#start, this.#size);
    this.#scanner.offset++;
    return { face: faceNamed(match[1]), outer: 1, inner: this.#size, amount };
  }

  #ordinaryMove(): CubeMove | undefined {
    if (this.#scanner.take(WORD)) {
      this.#fail('is a word, not a move', 'Put spaces between moves, and // before a comment.');
    }
    const layers = this.#faceAndSlice() ?? this.#layers();
    if (!layers) return undefined;
    const { face, outer, inner } = layers;
    return { face, outer, inner, amount: readAmount(this.#scanner, this.#start, this.#size) };
  }

  #faceAndSlice(): Layers | undefined {
    const scanner = this.#scanner;
    const match = this.#size > 3 && scanner.take(FACE_AND_SLICE);
    if (!match) return undefined;
    if (match[1] && !scanner.take(/\)/y)) {
      scanner.offset = this.#start;
      return undefined;
    }
    const letter = match[2][0];
    this.#warn('old-wide', `is read as ${letter}w`, 'For two moves, put a space between them.');
    return { face: faceNamed(letter), outer: 1, inner: 2 };
  }

  #layers(): Layers | undefined {
    const match = this.#scanner.take(LAYERS);
    if (!match) return undefined;
    const [, depth = '', rangeEnd = '', letter, suffix] = match;
    const modifier = suffix.toLowerCase();
    const face = faceNamed(letter);
    if (face >= 0 && modifier !== 'v') {
      return this.#depthLayers(face, depth, rangeEnd, this.#isWide(letter, modifier, depth));
    }
    if (depth) this.#fail('cannot take a layer number', 'Number a face instead, as in 2R.');
    const slice = 'MES'.indexOf(letter.toUpperCase());
    if (slice >= 0 && modifier !== 'v') {
      const allInner = modifier === 'w' || this.#letters.allInner.includes(letter);
      return this.#sliceLayers(SLICE_FACES[slice], allInner);
    }
    if (face < 0 && modifier) this.#fail('is not a move', `Leave out the ${suffix}.`);
    const axis = 'xyz'.indexOf(letter.toLowerCase());
    return { face: face >= 0 ? face : POSITIVE_FACES[axis], outer: 1, inner: this.#size };
  }

  /** True for `Rw`, false for `R`, and `'slice'` where `r` means the second layer alone. */
  #isWide(letter: string, modifier: string, depth: string): boolean | 'slice' {
    const lowerCase = isLowerCase(letter) && !modifier;
    if (lowerCase && this.#letters.rIsSlice) return 'slice';
    if (this.#size > 3 && (modifier || (lowerCase && !depth))) {
      if (this.#wideSpellings.add(modifier).size > 1) {
        const advice = 'If r means the inner slice, set notation to “slice”.';
        this.#warn('mixed-wide', 'mixes the spellings Rw and r, both read as wide', advice);
      }
    }
    return lowerCase || modifier === 'w';
  }

  #depthLayers(face: number, depth: string, rangeEnd: string, wide: boolean | 'slice'): Layers {
    const inner = Number(rangeEnd || depth || (wide ? 2 : 1));
    const outer = rangeEnd ? Number(depth) : wide === true ? 1 : inner;
    if (inner < 1 || inner > this.#size) this.#failLayer(inner);
    if (outer < 1) this.#failLayer(outer);
    if (outer > inner) this.#fail('has its range backwards', `Write ${inner}-${outer}.`);
    return { face, outer, inner };
  }

  #sliceLayers(face: number, allInner: boolean): Layers {
    const size = this.#size;
    if (size === 2) this.#fail('turns an inner layer, and a 2x2 has none', 'Turn a face.');
    if (size % 2 === 1 && !allInner) return { face, outer: (size + 1) / 2, inner: (size + 1) / 2 };
    if (size > 4 && !allInner) {
      this.#warn('even-slice', 'is read as every inner layer', 'Name the layers, as in 3-4Lw.');
    }
    return { face, outer: 2, inner: size - 1 };
  }

  #checkWcaMove(spelling: string, { inner }: CubeMove): void {
    const badWidth = spelling.includes('w') && (inner === 1 || inner === this.#size);
    if (WCA_MOVE.test(spelling) && !badWidth) return;
    this.#fail(`is not WCA notation for a ${this.#size}x${this.#size}`, 'Set notation to “sign”.');
  }

  #failLayer(layer: number | string): never {
    const size = this.#size;
    this.#scanner.take(/\d*'?/y);
    this.#fail(`turns layer ${layer}, which a ${size}x${size} does not have`, 'Check the size.');
  }

  #fail(problem: string, suggestion: string): never {
    this.#scanner.fail(this.#start, problem, suggestion);
  }

  #warn(code: string, problem: string, suggestion: string): void {
    this.#scanner.warn(this.#start, code, problem, suggestion);
  }
}

function faceNamed(letter: string): number {
  return FACE_LETTERS.indexOf(letter.toUpperCase());
}

function isLowerCase(letter: string): boolean {
  return letter !== letter.toUpperCase();
}
