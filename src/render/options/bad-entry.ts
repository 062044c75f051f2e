import { CubeError, quote } from '../../core/errors.js';

/** The error for one entry of a list. `problem` follows “which”. */
export function badEntry(
  option: string,
  text: string,
  problem: string,
  offset?: number,
): CubeError {
  return new CubeError('invalid-option', `${option} has ${quote(text)}, which ${problem}.`, {
    offset,
    text,
  });
}
