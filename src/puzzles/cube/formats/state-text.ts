import { CubeError, quote } from '../../../core/errors.js';
import { normalise, type Normalised } from '../../../notation/normalise.js';
import { blankOut, replaceEach } from '../../../notation/pasted/blanking.js';

/** A range of offsets in the normalised text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

const LONGEST_EXCERPT = 200;

/** What editors, terminals and spreadsheets put around a state. */
const WRAPPING = new RegExp(
  [
    // A comment. Its mark must start a word, since a slash can also separate two faces.
    String.raw`(?<!\S)(?:#(?![A-Z]+[/!?])|//).*`,
    // A code fence, whose backticks are primes by now, and a spreadsheet's choice of separator.
    String.raw`^ *(?:'{3}[a-z]{0,10}|sep=.) *$`,
    // A terminal's colour code.
    String.raw`\x1b\[[\d;]*m`,
  ].join('|'),
  'gm',
);

export function invalidState(problem: string, suggestion: string): CubeError {
  return new CubeError('invalid-state', `${problem} ${suggestion}`, { suggestion });
}

/** A state's text in plain ASCII without comments, whose errors point into the text as given. */
export class StateText {
  text: string;
  readonly original: string;
  readonly #normalised: Normalised;

  constructor(original: string) {
    this.original = original;
    this.#normalised = normalise(original);
    this.text = replaceEach(this.#normalised.text, WRAPPING, blankOut);
  }

  /** `problem` follows the span's text in a sentence: “is not a colour”. */
  errorAt({ start, end }: Span, problem: string, suggestion: string): CubeError {
    const offset = this.#normalised.originalOffset(start);
    const last = this.#normalised.originalOffset(Math.min(end, start + LONGEST_EXCERPT) - 1);
    return this.errorAtOriginal(offset, this.original.slice(offset, last + 1), problem, suggestion);
  }

  errorAtOriginal(offset: number, text: string, problem: string, suggestion: string): CubeError {
    const message = `${quote(text)} at offset ${offset} ${problem}. ${suggestion}`;
    return new CubeError('invalid-state', message, { offset, text, suggestion });
  }
}
