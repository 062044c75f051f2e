import { cross, dot, scale, type Vec3 } from '../../geometry/vector.js';
import {
  COLORS,
  direction,
  WHOLE,
  type CutLayer,
  type Design,
  type Face,
  type NetFace,
} from '../shared/cut/design.js';

/** An axis runs from −1 at one face to 1 at the opposite one, and two cuts divide it in three. */
const CUT = 1 / 3;

/** Clockwise round the front corner, and then clockwise round the back one, each from the top. */
const faces: Face[] = [
  { face: 'U', ...COLORS.white, normal: direction(0, 1) },
  { face: 'R', ...COLORS.red, normal: direction(60, 1 / 3) },
  { face: 'F', ...COLORS.green, normal: direction(0, -1 / 3) },
  { face: 'L', name: 'purple', color: '#8a3ad6', normal: direction(-60, 1 / 3) },
  { face: 'B', ...COLORS.blue, normal: direction(180, 1 / 3) },
  { face: 'BL', ...COLORS.orange, normal: direction(-120, -1 / 3) },
  { face: 'D', ...COLORS.yellow, normal: direction(0, -1) },
  { face: 'BR', name: 'grey', color: '#9a9ea6', normal: direction(120, -1 / 3) },
];

/** Through the corner between U, R, F and L. */
const FRONT_AXIS = direction(0, 1 / Math.sqrt(3));

const faceLayers = faces.flatMap(({ face, normal }): CutLayer[] => {
  const layer = { axis: normal, order: 3 };
  const wide = face.toLowerCase();
  const rotationNames = face === 'U' ? ['Uo', 'y', 'Y'] : [`${face}o`];
  return [
    { ...layer, name: face, depth: CUT, draggable: true },
    { ...layer, name: `2${face}`, commonName: `${face}s`, depth: -CUT, upTo: CUT, draggable: true },
    { ...layer, name: wide, commonName: `${face}w`, aliases: [`2${wide}`], depth: -CUT },
    { ...layer, name: `${face}v`, aliases: rotationNames, depth: WHOLE },
  ];
});

/** Seen from a corner the faces are foreshortened, so this keeps a sticker about a unit across. */
const ZOOM = 1.5;
/** How far each face is moved out, and the distance between the middles of the two squares. */
const [GAP, PITCH] = [0.07, 4.2];

/** TNoodle's picture: the puzzle seen along the front corner's axis, from the front and the back. */
function netFaceOf({ normal }: Face): NetFace {
  const side = Math.sign(dot(normal, FRONT_AXIS));
  const right: Vec3 = [side * ZOOM, 0, 0];
  const down = cross(right, scale(FRONT_AXIS, side));
  const left = side > 0 ? 0 : PITCH;
  return { centre: [left + GAP * dot(normal, right), GAP * dot(normal, down)], right, down };
}

export const FTO: Design = {
  id: 'fto',
  name: 'Face-Turning Octahedron',
  faces,
  net: faces.map(netFaceOf),
  letters: 'ABCDEFGH',
  layers: [...faceLayers, { name: 'T', axis: FRONT_AXIS, order: 4, depth: WHOLE }],
  wcaMove: /^(?:[URFLBD]|B[LR])'?$/,
  example: "R U' BL D'",
  bevel: 0.04,
  viewpoint: [7, 30],
};
