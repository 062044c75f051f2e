import {
  COLORS,
  direction,
  WHOLE,
  type CutLayer,
  type Design,
  type Face,
} from '../shared/cut/design.js';
import { words } from './words.js';

/** The height of the middles of the five faces round the top one. */
const RING = 1 / Math.sqrt(5);
/** How far from the middle each face's layer starts. It sets the size of the centres. */
const CUT = 0.735;

const faces: Face[] = [
  { face: 'U', ...COLORS.white, normal: direction(0, 1) },
  { face: 'F', name: 'green', color: '#0c9444', normal: direction(0, RING), hinge: 'U' },
  { face: 'R', ...COLORS.red, normal: direction(72, RING), hinge: 'U' },
  { face: 'BR', ...COLORS.blue, normal: direction(144, RING), hinge: 'U' },
  { face: 'BL', ...COLORS.yellow, normal: direction(216, RING), hinge: 'U' },
  { face: 'L', name: 'purple', color: '#8a3ad6', normal: direction(288, RING), hinge: 'U' },
  { face: 'FR', name: 'cream', color: '#f5e6a3', normal: direction(36, -RING), hinge: 'D' },
  { face: 'DR', name: 'pink', color: '#ff8fc8', normal: direction(108, -RING), hinge: 'R' },
  { face: 'B', name: 'lime', color: '#8fe03a', normal: direction(180, -RING), hinge: 'D' },
  { face: 'DL', ...COLORS.orange, normal: direction(252, -RING), hinge: 'D' },
  { face: 'FL', name: 'sky blue', color: '#6fd0fa', normal: direction(324, -RING), hinge: 'D' },
  { face: 'D', name: 'grey', color: '#9a9ea6', normal: direction(0, -1), hinge: 'DR' },
];

/** The wide turns that scrambles write as `R++` and `D++`. */
const SIGNED: Partial<Record<string, string>> = { DR: 'R', D: 'D' };

const layers = faces.flatMap(({ face, normal: axis }): CutLayer[] => {
  const spellings =
    face === 'U' ? { name: 'y', aliases: ['Y', 'Uv'], signed: 'Y' } : { name: `${face}v` };
  return [
    { name: face, axis, order: 5, depth: CUT, draggable: true },
    { name: face.toLowerCase(), axis, order: 5, depth: -CUT, signed: SIGNED[face] },
    { ...spellings, axis, order: 5, depth: WHOLE },
  ];
});

export const MEGAMINX: Design = {
  id: 'megaminx',
  name: 'Megaminx',
  faces,
  letters: 'ABCDEFGHIJKL',
  layers,
  wcaMove: /^(?:U'?|[RD](?:\+\+|--))$/,
  words,
  example: "R++ D-- U'",
  bevel: 0.032,
  viewpoint: [0, 34],
};
