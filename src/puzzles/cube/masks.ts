import { invalidOption } from '../../core/options.js';
import { Mark } from '../../geometry/shape.js';
import { D, U } from './faces.js';
import { cellOf, faceOf } from './geometry.js';

/** A sticker of a solved 3x3. The first layer is D, and the last is U. */
interface SolvedSticker {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly face: number;
  /** 1 on a centre, 2 on an edge, 3 on a corner. */
  readonly sides: number;
}

type StickerTest = (sticker: SolvedSticker) => boolean;

const centres: StickerTest = ({ sides }) => sides === 1;
const edges: StickerTest = ({ sides }) => sides === 2;
const corners: StickerTest = ({ sides }) => sides === 3;
const lastLayer: StickerTest = ({ y }) => y > 0;
const firstTwoLayers: StickerTest = ({ y }) => y <= 0;
const topFace: StickerTest = ({ face }) => face === U;
const cross: StickerTest = ({ y, sides }) => (y < 0 ? sides < 3 : y === 0 && sides === 1);
const topCross: StickerTest = (sticker) => topFace(sticker) && !corners(sticker);
const topEdges: StickerTest = (sticker) => lastLayer(sticker) && !corners(sticker);
const topCorners: StickerTest = (sticker) => lastLayer(sticker) && corners(sticker);
const leftBlock: StickerTest = ({ x, y }) => x < 0 && y <= 0;
const bothBlocks: StickerTest = ({ x, y }) => x !== 0 && y <= 0;
/** The stickers by which ZZ judges an edge's orientation. */
const edgeOrientationStickers: StickerTest = ({ y, face, sides }) =>
  sides === 2 && (y === 0 ? face % 3 === 2 : face === U || face === D);
const everything: StickerTest = () => true;
const nothing: StickerTest = () => false;

/** What each stage solves, and what is already done, which is dimmed. The rest is grey. */
const STAGES: Readonly<Record<string, readonly [solves: StickerTest, done: StickerTest]>> = {
  cross: [cross, nothing],
  'first-layer': [(sticker) => sticker.y < 0 || cross(sticker), nothing],
  'second-layer': [({ y }) => y === 0, firstTwoLayers],
  'top-cross': [topCross, firstTwoLayers],
  'top-edges': [topEdges, firstTwoLayers],
  'top-corners': [topCorners, everything],
  f2l: [firstTwoLayers, nothing],
  oll: [topFace, firstTwoLayers],
  pll: [lastLayer, firstTwoLayers],
  coll: [(sticker) => topFace(sticker) || topCorners(sticker), firstTwoLayers],
  zbll: [lastLayer, firstTwoLayers],
  'first-block': [leftBlock, nothing],
  'second-block': [({ x, y }) => x > 0 && y <= 0, leftBlock],
  cmll: [topCorners, bothBlocks],
  l6e: [(sticker) => !bothBlocks(sticker) && !corners(sticker), everything],
  'eo-line': [
    (sticker) => centres(sticker) || (sticker.x === 0 && sticker.y < 0),
    edgeOrientationStickers,
  ],
  centres: [centres, nothing],
  centers: [centres, nothing],
  edges: [edges, centres],
  corners: [corners, nothing],
};

const normaliseName = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');

/** A big cube is masked as the 3x3 that it reduces to. */
export function stageMask(size: number, stage: string): Uint8Array {
  const names = Object.keys(STAGES);
  const name = names.find((candidate) => normaliseName(candidate) === normaliseName(stage));
  if (!name) {
    throw invalidOption(
      'mask',
      stage,
      `one of ${names.join(', ')}, or -, d, x or h for each sticker`,
    );
  }
  const [solves, done] = STAGES[name];
  const small = new Uint8Array(54).map((_, sticker) => {
    const [x, y, z] = cellOf(3, sticker);
    const solved = { x, y, z, face: faceOf(3, sticker), sides: x * x + y * y + z * z };
    return solves(solved) ? Mark.normal : done(solved) ? Mark.dim : Mark.grey;
  });
  const band = (line: number): number => (line === 0 ? 0 : line === size - 1 ? 2 : 1);
  return new Uint8Array(6 * size * size).map((_, sticker) => {
    const row = Math.floor(sticker / size) % size;
    return small[faceOf(size, sticker) * 9 + band(row) * 3 + band(sticker % size)];
  });
}
