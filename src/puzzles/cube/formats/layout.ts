/** Works out from the shape of a text which face each of its stickers is on. */

import { replaceEach } from '../../../notation/pasted/blanking.js';
import { sum } from '../../../util/numbers.js';
import { arrange } from './face-order.js';
import type { Run, Scan } from './scan.js';
import { invalidState, type StateText } from './state-text.js';

/** One way to read the text: its symbols in our face order, given the face order that is set. */
export type Layout = (faceOrder: string) => Uint8Array;

interface Net {
  /** How many faces stand side by side in each band of N lines. */
  readonly bands: readonly number[];
  /** Its faces in reading order. A small letter is a face that is upside down. */
  readonly faces: string;
}

const NETS: readonly Net[] = [
  { bands: [1, 4, 1], faces: 'ULFRBD' },
  { bands: [1, 3, 1, 1], faces: 'ULFRDb' },
  { bands: [1, 1, 3, 1], faces: 'bULFRD' },
];
/** The usual net's faces when U and D adjoin the first to fourth face of its belt (middle row). */
const SHIFTED_NETS = ['UFRBLD', 'ULFRBD', 'UBLFRD', 'URBLFD'];

/** Whether the runs have the `expected` lengths. If only most do, it throws at the first other. */
function matchesLengths(
  source: StateText,
  runs: readonly Run[],
  expected: (index: number) => number,
): boolean {
  const mismatches = runs.flatMap(({ count }, index) => (count === expected(index) ? [] : [index]));
  if (mismatches.length > runs.length / 3) return false;
  if (mismatches.length === 0) return true;
  throw wrongLength(source, runs[mismatches[0]], expected(mismatches[0]));
}

function wrongLength(source: StateText, run: Run, expected: number): Error {
  const problem = `has ${run.count} stickers, where ${expected} are expected`;
  const advice =
    run.count < expected ? 'Add what is missing, or ? for a blank.' : 'Remove what is extra.';
  return source.errorAt(run, problem, advice);
}

function netOf(source: StateText, { lines, symbols }: Scan): Net | undefined {
  return NETS.find(({ bands }) => {
    const size = lines.length / bands.length;
    if (
      !Number.isInteger(size) ||
      size < 2 ||
      Math.abs(Math.sqrt(symbols.length / 6) - size) > 0.5
    ) {
      return false;
    }
    const wide = bands.findIndex((band) => band > 1) * size;
    if (lines.slice(wide, wide + size).every(({ count }) => count < 2 * size)) return false;
    return matchesLengths(source, lines, (line) => bands[Math.floor(line / size)] * size);
  });
}

/** Lists faces one after another that were written side by side. */
function deinterleave(symbols: Uint8Array, size: number, bands: readonly number[]): Uint8Array {
  const listed = new Uint8Array(symbols.length);
  let from = 0;
  bands.forEach((width, band) => {
    const firstFace = sum(bands.slice(0, band));
    for (let row = 0; row < size; row++) {
      for (let face = firstFace; face < firstFace + width; face++, from += size) {
        listed.set(symbols.subarray(from, from + size), (face * size + row) * size);
      }
    }
  });
  return listed;
}

function netLayout(symbols: Uint8Array, size: number, { bands, faces }: Net): Layout {
  const listed = deinterleave(symbols, size, bands);
  const upsideDown = faces.indexOf('b');
  if (upsideDown >= 0) {
    listed.subarray(upsideDown * size ** 2, (upsideDown + 1) * size ** 2).reverse();
  }
  const arranged = arrange(listed, faces.toUpperCase());
  return () => arranged;
}

/** The usual net, read row by row, where the text has lost its lines. */
export function flattenedNet(symbols: Uint8Array, size: number): Uint8Array {
  return netLayout(symbols, size, NETS[0])('');
}

/** Which face of the belt a line starts exactly above or below; −1 if none. */
function columnOf({ text }: StateText, line: Run, belt: Run, size: number): number {
  const lineStart = (run: Run): number => text.lastIndexOf('\n', run.start) + 1;
  const below = lineStart(belt) + line.start - lineStart(line);
  if (below >= belt.end || !/[\w?]/.test(text[below])) return -1;
  const before = text.slice(belt.start, below).replace(/[^\w?]/g, '').length;
  return before % size === 0 && before < 4 * size ? before / size : -1;
}

/** Indentation is easily lost or changed, so the usual net is always among the readings. */
function netLayouts(source: StateText, { lines, symbols }: Scan, size: number, net: Net): Layout[] {
  const usual = netLayout(symbols, size, net);
  if (net !== NETS[0]) return [usual];
  const [up, down] = [size - 1, 2 * size].map((line) =>
    columnOf(source, lines[line], lines[size], size),
  );
  if (up !== down && up >= 0 && down >= 0) {
    throw source.errorAt(
      lines[2 * size],
      'is not in line with the top face',
      'Put U above, and D below, the second face of L F R B.',
    );
  }
  if (up !== down || up < 0 || up === 1) return [usual];
  const drawn = netLayout(symbols, size, { ...net, faces: SHIFTED_NETS[up] });
  return up === 0 ? [usual, drawn] : [drawn, usual];
}

/** Points at the face or row that is the wrong length, where the text is set out in those. */
function checkGroups(source: StateText, runs: readonly Run[], size: number): void {
  if (runs.length === 6 || runs.length === 6 * size) {
    matchesLengths(source, runs, () => (6 * size * size) / runs.length);
  }
}

function checkTotal(count: number, size: number): void {
  const expected = 6 * size * size;
  if (count === expected) return;
  if (count === 0) throw invalidState('The state has no stickers.', 'A 3x3 needs 54.');
  throw invalidState(
    `There are ${count} stickers, but a ${size}x${size} has ${expected}.`,
    count < expected
      ? `Add ${expected - count}, or ? for each blank.`
      : `Remove ${count - expected}.`,
  );
}

/** With 30 of its stickers written as dots, a 3x3 would pass for a 2x2. */
function checkPlaceholders(source: StateText, count: number): void {
  for (const mark of '.-_*') {
    const marks =
      source.original.length -
      replaceEach(source.original, new RegExp(`[${mark}]+`, 'g'), () => '').length;
    if (marks === 0 || !Number.isInteger(Math.sqrt((count + marks) / 6))) continue;
    throw source.errorAtOriginal(
      source.original.indexOf(mark),
      mark,
      'seems to stand for a sticker',
      'Write ? for a blank.',
    );
  }
}

/** Every layout that the text could have, the likeliest first. */
export function layoutsOf(source: StateText, scan: Scan): Layout[] {
  const { symbols, lines, words, labelled } = scan;
  const size = Math.max(2, Math.round(Math.sqrt(symbols.length / 6)));
  if (labelled) {
    const uneven = labelled.faces.find(({ count }) => count !== size * size);
    if (uneven) throw wrongLength(source, uneven, size * size);
    return [() => arrange(symbols, labelled.order)];
  }
  const net = netOf(source, scan);
  if (net) return netLayouts(source, scan, size, net);
  checkPlaceholders(source, symbols.length);
  checkGroups(source, lines, size);
  checkGroups(source, words, size);
  checkTotal(symbols.length, size);
  const listed: Layout = (order) => arrange(symbols, order);
  const facesPerLine = (6 * size) / lines.length;
  if (
    ![2, 3, 6].includes(facesPerLine) ||
    lines.some(({ count }) => count !== facesPerLine * size)
  ) {
    return [listed];
  }
  // Lines of equal length are either one list that was wrapped, or faces side by side.
  const sideBySide = deinterleave(
    symbols,
    size,
    new Array<number>(6 / facesPerLine).fill(facesPerLine),
  );
  return [listed, (order) => arrange(sideBySide, order)];
}

/** dfava/cube's net: small letters, spaced out, with bars between the faces of the belt only. */
export function isDfavaNet({ text }: StateText, { lines }: Scan): boolean {
  const size = lines.length / 3;
  return (
    lines.length > 0 &&
    lines.every(({ start, end }, line) => {
      const faces = text.slice(start, end).split(/ +\| +/);
      const isBelt = line >= size && line < 2 * size;
      return faces.length === (isBelt ? 4 : 1) && faces.every((row) => !/[^a-z? ]|\S\S/.test(row));
    })
  );
}
