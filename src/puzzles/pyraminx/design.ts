import { scale } from '../../geometry/vector.js';
import { COLORS, direction, WHOLE, type Design, type CutLayer } from '../shared/cut/design.js';
import { words } from './words.js';

/** Each corner, and the names of the turn of the face opposite it. */
const CORNERS = [
  { name: 'U', axis: direction(0, 1), base: 'Dw', commonName: 'D' },
  { name: 'L', axis: direction(-60, -1 / 3), base: 'Rw', commonName: 'BR' },
  { name: 'R', axis: direction(60, -1 / 3), base: 'Lw', commonName: 'BL' },
  { name: 'B', axis: direction(180, -1 / 3), base: 'Fw', commonName: 'F' },
];

/** An axis runs from −1 at a face to 3 at a corner, and the cuts divide it in three. */
const [LAYER_CUT, TIP_CUT] = [1 / 3, 5 / 3];

const layers = CORNERS.flatMap(({ name, axis, base, commonName }): CutLayer[] => {
  const layer = { axis, order: 3, draggable: true };
  const spellings = name === 'U' ? { name: 'y', aliases: ['Y', 'Uv'] } : { name: `${name}v` };
  return [
    { ...layer, name: name.toLowerCase(), depth: TIP_CUT },
    { ...layer, name, depth: LAYER_CUT },
    { ...layer, name: base, commonName, axis: scale(axis, -1), depth: -LAYER_CUT },
    { ...spellings, axis, order: 3, depth: WHOLE },
  ];
});

export const PYRAMINX: Design = {
  id: 'pyraminx',
  name: 'Pyraminx',
  faces: [
    { face: 'F', ...COLORS.green, normal: direction(0, 1 / 3) },
    { face: 'L', ...COLORS.red, normal: direction(-120, 1 / 3), hinge: 'F' },
    { face: 'R', ...COLORS.blue, normal: direction(120, 1 / 3), hinge: 'F' },
    { face: 'D', ...COLORS.yellow, normal: direction(0, -1), hinge: 'F' },
  ],
  letters: 'FLRD',
  layers,
  wcaMove: /^[ULRBulrb]'?$/,
  words,
  example: "U L' R B' u l'",
  bevel: 0.07,
  viewpoint: [50, 18],
};
