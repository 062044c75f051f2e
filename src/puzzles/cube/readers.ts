/**
 * The cube has two readers. The plain one comes with the element. The full one, which adds rare
 * moves and other programs' output, comes with the rest of the cube's kit and then replaces it.
 * Whatever the full reader would read otherwise, the plain one refuses.
 */

import { CubeError } from '../../core/errors.js';
import type { ReadMove, Scanner } from '../../core/syntax.js';
import { MoveReader } from './move-reader.js';
import type { CubeMove } from './move.js';

export type CubeReader = (scanner: Scanner, size: number) => ReadMove<CubeMove>;

/** `U³`, or `U²2`: on a big cube, a superscript that counts layers. */
export const SUPERSCRIPT_LAYERS = /[URFDLB](?:[²₂]2|[³₃])/;
/** Also SiGN, but more likely another program's: `Rs`, `Rm`, `RZ`, or a solver's `(2f)`. */
const LOOKS_FOREIGN = /[URFDLB][smZ]|\(\d+f\) *$/my;
/** Text with none of these has nothing more for the full reader. */
const UNUSUAL = /[^\w\s'()?!]|[URFDLB][a-uZ]|\(\d/;

export const plainReader: CubeReader = (scanner, size) => {
  const reader = new MoveReader(scanner, size);
  if (scanner.isHeading) return () => reader.read();
  const refuse = (start: number): never =>
    scanner.fail(start, 'needs the full reader', 'Import n-cube/core, or give it to load().');
  if (size > 3 && SUPERSCRIPT_LAYERS.test(scanner.source)) refuse(0);
  if (scanner.dialect === 'blind' && scanner.text.includes(';')) refuse(0);
  return () => {
    const start = scanner.offset;
    return scanner.take(LOOKS_FOREIGN) ? refuse(start) : reader.read();
  };
};

let installed = plainReader;

/** A heading such as `Ra:` is the name of a case, and not AnimCubeJS's move. */
export const cubeReader: CubeReader = (scanner, size) =>
  (scanner.isHeading ? plainReader : installed)(scanner, size);

export function installFullReader(reader: CubeReader): void {
  installed = reader;
}

/** Whether text that was refused with this error deserves a second try, by the full reader. */
export function needsFullReader(error: unknown, text: unknown): boolean {
  const isRefusal = error instanceof CubeError && error.code === 'invalid-move';
  return installed === plainReader && isRefusal && typeof text === 'string' && UNUSUAL.test(text);
}
