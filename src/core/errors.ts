export type ErrorCode =
  | 'invalid-move'
  | 'invalid-state'
  | 'unsolvable'
  | 'invalid-option'
  | 'unsupported'
  | 'too-large'
  | 'tables'
  | 'worker'
  | 'out-of-memory'
  | 'invalid-image'
  | 'camera';

export type UnsolvableReason = 'blank' | 'counts' | 'pieces' | 'twist' | 'flip' | 'parity';

/**
 * `load`: a chunk did not arrive. `max-length`: no solution that short was found. `unreachable`: no
 * allowed moves reach the goal. `internal`: a fault in this library, which is the error's `cause`.
 */
export type UnsupportedReason = 'load' | 'max-length' | 'unreachable' | 'internal';

export interface ErrorDetails {
  /** Where the fault starts in the text as it was given. */
  readonly offset?: number;
  /** The part of that text that is at fault. */
  readonly text?: string;
  /** What to write instead. */
  readonly suggestion?: string;
  /** Why a state is `unsolvable`, or why something is `unsupported`. */
  readonly reason?: UnsolvableReason | UnsupportedReason;
  /** The stickers at fault, as indices into the position's state text. */
  readonly stickers?: readonly number[];
}

/**
 * The one error that this library throws. Branch on `code`; `message` is for people.
 *
 * @example
 * try {
 *   Cube.solved(3).apply('R Q');
 * } catch (error) {
 *   if (error instanceof CubeError) console.log(error.code, error.offset); // invalid-move 2
 * }
 */
export class CubeError extends Error implements ErrorDetails {
  override readonly name = 'CubeError';
  readonly code: ErrorCode;
  declare readonly offset?: number;
  declare readonly text?: string;
  declare readonly suggestion?: string;
  declare readonly reason?: UnsolvableReason | UnsupportedReason;
  declare readonly stickers?: readonly number[];

  constructor(code: ErrorCode, message: string, details: ErrorDetails & ErrorOptions = {}) {
    const { cause, ...rest } = details;
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    Object.assign(this, rest);
  }
}

/** Input that was accepted, but that its writer may have meant another way. */
export interface CubeWarning extends Pick<ErrorDetails, 'offset' | 'text' | 'suggestion'> {
  readonly code: string;
  readonly message: string;
}

export function unsolvable(
  reason: UnsolvableReason,
  message: string,
  stickers: readonly number[],
): CubeError {
  return new CubeError('unsolvable', message, { reason, stickers });
}

export function abortError(): DOMException {
  return new DOMException('The operation was aborted.', 'AbortError');
}

export function isAbort(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const LONGEST_QUOTE = 40;

/** A user's text as it appears in a message: quoted, and never the whole of a pasted file. */
export function quote(value: unknown): string {
  const text = String(value);
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
}
