import { invalidOption } from '../../core/options.js';
import { Mark } from '../../geometry/shape.js';
import { D, U } from './faces.js';
import { cellOf, faceOf } from './geometry.js';

/** A sticker of a solved 3x3. The first layer is D, and the last is U. */
interface Home {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly face: number;
  /** 1 on a centre, 2 on an edge, 3 on a corner. */
  readonly sides: number;
}

type Part = (home: Home) => boolean;

const centres: Part = ({ sides }) => sides === 1;
const edges: Part = ({ sides }) => sides === 2;
const corners: Part = ({ sides }) => sides === 3;
const lastLayer: Part = ({ y }) => y > 0;
const firstTwoLayers: Part = ({ y }) => y <= 0;
const topFace: Part = ({ face }) => face === U;
const cross: Part = ({ y, sides }) => (y < 0 ? sides < 3 : y === 0 && sides === 1);
const topCross: Part = (home) => topFace(home) && !corners(home);
const topEdges: Part = (home) => lastLayer(home) && !corners(home);
const topCorners: Part = (home) => lastLayer(home) && corners(home);
const leftBlock: Part = ({ x, y }) => x < 0 && y <= 0;
const bothBlocks: Part = ({ x, y }) => x !== 0 && y <= 0;
/** The stickers by which ZZ judges an edge's orientation. */
const edgeKeys: Part = ({ y, face, sides }) =>
  sides === 2 && (y === 0 ? face % 3 === 2 : face === U || face === D);
const everything: Part = () => true;
const nothing: Part = () => false;

/** What each stage solves, and what is already done, which is dimmed. The rest is grey. */
const STAGES: Readonly<Record<string, readonly [solves: Part, done: Part]>> = {
  cross: [cross, nothing],
  'first-layer': [(home) => home.y < 0 || cross(home), nothing],
  'second-layer': [({ y }) => y === 0, firstTwoLayers],
  'top-cross': [topCross, firstTwoLayers],
  'top-edges': [topEdges, firstTwoLayers],
  'top-corners': [topCorners, everything],
  f2l: [firstTwoLayers, nothing],
  oll: [topFace, firstTwoLayers],
  pll: [lastLayer, firstTwoLayers],
  coll: [(home) => topFace(home) || topCorners(home), firstTwoLayers],
  zbll: [lastLayer, firstTwoLayers],
  'first-block': [leftBlock, nothing],
  'second-block': [({ x, y }) => x > 0 && y <= 0, leftBlock],
  cmll: [topCorners, bothBlocks],
  l6e: [(home) => !bothBlocks(home) && !corners(home), everything],
  'eo-line': [(home) => centres(home) || (home.x === 0 && home.y < 0), edgeKeys],
  centres: [centres, nothing],
  centers: [centres, nothing],
  edges: [edges, centres],
  corners: [corners, nothing],
};

const bare = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');

/** A big cube is masked as the 3x3 that it reduces to. */
export function stageMask(size: number, stage: string): Uint8Array {
  const names = Object.keys(STAGES);
  const name = names.find((candidate) => bare(candidate) === bare(stage));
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
    const home = { x, y, z, face: faceOf(3, sticker), sides: x * x + y * y + z * z };
    return solves(home) ? Mark.normal : done(home) ? Mark.dim : Mark.grey;
  });
  const band = (line: number): number => (line === 0 ? 0 : line === size - 1 ? 2 : 1);
  return new Uint8Array(6 * size * size).map((_, sticker) => {
    const row = Math.floor(sticker / size) % size;
    return small[faceOf(size, sticker) * 9 + band(row) * 3 + band(sticker % size)];
  });
}
