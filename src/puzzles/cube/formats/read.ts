import { checkText } from '../../../core/limits.js';
import { invalidOption } from '../../../core/options.js';
import type { StateOptions } from '../../../core/puzzle.js';
import { warnOfUnknownOptions } from '../../../core/unknown-options.js';
import { range } from '../../../util/numbers.js';
import { isLegal } from '../../shared/is-legal.js';
import { Cube } from '../cube.js';
import { FACE_LETTERS } from '../faces.js';
import { looksMisordered } from '../plain.js';
import { sizeOfStickers } from '../size.js';
import {
  applyScheme,
  inferScheme,
  impossiblePieceCounter,
  type ColorScheme,
} from './color-scheme.js';
import { C3CUBE, DFAVA, type CoordinateFrame } from './coordinate-frames.js';
import { onlyLegalOrder } from './face-order.js';
import { readPlainFacelets } from './facelets.js';
import { withoutHeadings } from './headings.js';
import { flattenedNet, isDfavaNet, layoutsOf } from './layout.js';
import { isC3CubeStatus, isVectorList, readC3CubeStatus, readVectorList } from './read-pieces.js';
import { readReidList } from './reid.js';
import { checkStickerCount, scanStickers } from './scan.js';
import { sourceFormats } from './source-format.js';
import { StateText } from './state-text.js';
import { COLOR_LETTERS } from './words.js';

interface Reading {
  readonly symbols: Uint8Array;
  readonly scheme: ColorScheme;
  /** How many pieces could not exist. */
  readonly impossible: number;
}

const schemeOfLetters = (letters: string): ColorScheme =>
  Array.from(letters, (letter) => COLOR_LETTERS.indexOf(letter));

const DFAVA_SCHEME = schemeOfLetters('YOGWRB');
const C3CUBE_SCHEME = schemeOfLetters(C3CUBE.colors);
const AS_TYPED: ColorScheme = range(6);

function readFaceOrder(value: unknown): string {
  if (value == null || value === '') return FACE_LETTERS;
  const order =
    typeof value === 'string'
      ? value
          .normalize('NFKC')
          .toUpperCase()
          .replace(/[\s,-]/g, '')
      : '';
  if (order.length === 6 && Array.from(FACE_LETTERS).every((face) => order.includes(face))) {
    return order;
  }
  throw invalidOption('faceOrder', value, `the letters ${FACE_LETTERS} in some order, once each`);
}

function cubeOfPieces(stickers: Uint8Array, frame: CoordinateFrame, scheme: ColorScheme): Cube {
  sourceFormats.set(stickers, { symbols: frame.colors });
  return new Cube(stickers, scheme);
}

/** The corners come first: they rule out most wrong readings without a pass over the cube. */
const isSolvable = (stickers: Uint8Array): boolean =>
  !looksMisordered(stickers) && isLegal(new Cube(stickers));

function cubeOfStickers(source: StateText, faceOrder: string): Cube {
  const scan = scanStickers(source);
  const { alphabet } = scan;
  const layouts = layoutsOf(source, scan);
  const size = sizeOfStickers(scan.symbols);
  const isColored = alphabet === COLOR_LETTERS;
  const isDfava = isColored && isDfavaNet(source, scan);

  function schemeFor(symbols: Uint8Array, order: string): ColorScheme {
    if (alphabet === FACE_LETTERS) return AS_TYPED;
    // Digits usually count the faces in the order in which they are listed.
    const usual = isColored ? AS_TYPED : Array.from(FACE_LETTERS, (face) => order.indexOf(face));
    const inferred = inferScheme(symbols, size, usual);
    if (!isDfava) return inferred;
    // dfava/cube's colours are fixed to its axes, wherever the centres have gone.
    const countImpossible = impossiblePieceCounter(symbols, size);
    return countImpossible(DFAVA_SCHEME) <= countImpossible(inferred) ? DFAVA_SCHEME : inferred;
  }

  /** Of several layouts, the one that gives the fewest impossible pieces. */
  function read(order: string): Reading {
    const readings = layouts.map((layout) => {
      const symbols = layout(order);
      const scheme = schemeFor(symbols, order);
      return { symbols, scheme, impossible: impossiblePieceCounter(symbols, size)(scheme) };
    });
    return readings.reduce((best, reading) =>
      reading.impossible < best.impossible ? reading : best,
    );
  }

  /** Only a wholly legal cube shows that a list which makes no sense is really a net's rows. */
  function readAsNet(): Reading | undefined {
    const symbols = flattenedNet(scan.symbols, size);
    const scheme = schemeFor(symbols, 'ULFRBD');
    return isSolvable(applyScheme(symbols, scheme))
      ? { symbols, scheme, impossible: 0 }
      : undefined;
  }

  function stickersInOrder(order: string): Uint8Array {
    const { symbols, scheme } = read(order);
    return applyScheme(symbols, scheme);
  }

  const listed = read(faceOrder);
  const mayBeNet = listed.impossible > 1 && !scan.labelled;
  const { symbols, scheme } = (mayBeNet ? readAsNet() : undefined) ?? listed;
  const stickers = applyScheme(symbols, scheme);
  sourceFormats.set(stickers, {
    symbols: scheme.map((symbol) => alphabet[symbol]).join(''),
    legalOrder: () => onlyLegalOrder(stickersInOrder, isSolvable),
  });
  return new Cube(stickers, isColored ? scheme : undefined);
}

/** Reads a cube from text in any state format. The cube need not be solvable. */
export function readCube(text: string, options?: StateOptions | null): Cube {
  warnOfUnknownOptions(options ?? undefined, ['faceOrder']);
  const faceOrder = readFaceOrder(options?.faceOrder);
  checkStickerCount(checkText(text, 'invalid-state'));
  const plain = faceOrder === FACE_LETTERS && readPlainFacelets(text);
  if (plain && !looksMisordered(plain)) return new Cube(plain);
  const source = new StateText(text);
  if (isVectorList(source)) return cubeOfPieces(readVectorList(source), DFAVA, DFAVA_SCHEME);
  if (isC3CubeStatus(source)) return cubeOfPieces(readC3CubeStatus(source), C3CUBE, C3CUBE_SCHEME);
  source.text = withoutHeadings(source.text);
  const ofReidList = readReidList(source);
  return ofReidList ? new Cube(ofReidList) : cubeOfStickers(source, faceOrder);
}
