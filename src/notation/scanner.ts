import { CubeError, quote } from '../core/errors.js';
import { readChoice } from '../core/options.js';
import { DIALECTS, type Dialect, type NotationOptions, type Scanner } from '../core/syntax.js';
import { normalise, type Normalised } from './normalise.js';
import type { Span } from './tree.js';

interface Diagnostic {
  readonly message: string;
  readonly offset: number;
  readonly text: string;
  readonly suggestion: string;
}

export function diagnose(
  source: string,
  span: Span,
  problem: string,
  suggestion: string,
): Diagnostic {
  const text = source.slice(span.start, span.end);
  const message = `${quote(text)} at offset ${span.start} ${problem}. ${suggestion}`;
  return { message, offset: span.start, text, suggestion };
}

export function invalidMove(
  source: string,
  span: Span,
  problem: string,
  suggestion: string,
): CubeError {
  const { message, ...details } = diagnose(source, span, problem, suggestion);
  return new CubeError('invalid-move', message, details);
}

export class TextScanner implements Scanner {
  readonly source: string;
  text: string;
  readonly dialect: Dialect;
  offset = 0;
  readonly #normalised: Normalised;
  readonly #onWarning: NotationOptions['onWarning'];
  readonly #warned = new Set<string>();

  constructor(
    source: string,
    { notation, onWarning }: NotationOptions,
    readonly isHeading = false,
  ) {
    this.source = source;
    this.#normalised = normalise(source);
    this.#onWarning = onWarning;
    this.text = this.#normalised.text;
    this.dialect = readChoice('notation', notation, DIALECTS);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset;
    const match = pattern.exec(this.text);
    if (match) this.offset = pattern.lastIndex;
    return match;
  }

  spanFrom(start: number): Span {
    return {
      start: this.#normalised.originalOffset(start),
      end: this.#normalised.originalOffset(Math.max(start, this.offset - 1)) + 1,
    };
  }

  fail(start: number, problem: string, suggestion: string): never {
    throw invalidMove(this.source, this.spanFrom(start), problem, suggestion);
  }

  /** Each code is reported once for a text, at its first place. */
  warn(start: number, code: string, problem: string, suggestion: string): void {
    if (this.#warned.has(code)) return;
    this.#warned.add(code);
    const diagnostic = diagnose(this.source, this.spanFrom(start), problem, suggestion);
    this.#onWarning?.({ code, ...diagnostic });
  }
}
