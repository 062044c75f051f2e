import { AXES, normalize, type Vec3 } from '../../geometry/vector.js';
import { COLORS, WHOLE, type Design, type CutLayer, type Face } from '../shared/cut/design.js';
import { unfold } from '../shared/cut/unfold.js';
import { cornerOnNet } from './net.js';
import { words } from './words.js';

/** The WCA's four corners, and then the other four. The WCA's view faces the corner `F`. */
const CORNERS: Readonly<Record<string, Vec3>> = {
  U: [-1, 1, -1],
  R: [1, -1, -1],
  L: [-1, -1, 1],
  B: [-1, -1, -1],
  F: [1, 1, 1],
  D: [1, -1, 1],
  UL: [-1, 1, 1],
  UR: [1, 1, -1],
};

const cubeRotations = ['x', 'y', 'z'].map((name, axis): CutLayer => ({
  name,
  aliases: [name.toUpperCase()],
  axis: AXES[axis],
  order: 4,
  depth: WHOLE,
}));

const cornerLayers = Object.entries(CORNERS).flatMap(([name, corner]): CutLayer[] => [
  { name, axis: normalize(corner), order: 3, depth: 0, draggable: true },
  { name: `${name}v`, axis: normalize(corner), order: 3, depth: WHOLE },
]);

const faces: Face[] = [
  { face: 'U', ...COLORS.white, normal: [0, 1, 0] },
  { face: 'R', ...COLORS.red, normal: [1, 0, 0], hinge: 'F' },
  { face: 'F', ...COLORS.green, normal: [0, 0, 1], hinge: 'U' },
  { face: 'D', ...COLORS.yellow, normal: [0, -1, 0], hinge: 'F' },
  { face: 'L', ...COLORS.orange, normal: [-1, 0, 0], hinge: 'F' },
  { face: 'B', ...COLORS.blue, normal: [0, 0, -1], hinge: 'R' },
];

export const SKEWB: Design = {
  id: 'skewb',
  name: 'Skewb',
  faces,
  net: cornerOnNet(faces),
  textLayout: unfold(faces),
  letters: 'URFDLB',
  layers: [...cubeRotations, ...cornerLayers],
  wcaMove: /^[URLB]'?$/,
  words,
  example: "R U' L B'",
  bevel: 0.045,
  viewpoint: [45, 30],
};
