import { gallery } from './support/render.js';

/** These change the picture, and never the position. */
export default { title: 'Looks', tags: ['autodocs'] };

/** The flat views are SVG, and load no 3D code. */
export const Views = {
  args: { alg: "R U R' U' R' F R2 U' R' U' R U R' F'", anchor: 'end' },
  parameters: gallery('view', ['3d', 'net', 'last-layer']),
};

export const Stickers = {
  args: { scramble: "R U F'" },
  parameters: gallery('stickers', ['clean', 'worn', 'none']),
};

/** Name the colours that are up and front, or give rotations. */
export const Orientation = {
  parameters: gallery('orientation', ['white green', 'yellow red', "x y'"]),
};

/** Longitude, latitude and an optional zoom. After a drag or a zoom, Reset view comes back to it. */
export const Camera = { parameters: gallery('camera', ['30 25', '-45 -25', '0 60 0.8']) };

/** `hints` shows the faces that are turned away. */
export const Hints = { args: { scramble: "R U F'", hints: true } };

export const Levitate = { args: { levitate: true } };

/** Colours are CSS properties, so a style sheet can theme every cube on a page. */
export const Colours = {
  args: {
    scramble: 'M2 E2 S2',
    style: '--n-cube-body: #e8e6e1; --n-cube-u: #222; --n-cube-f: #56b4e9; --n-cube-r: #a3123a',
  },
};
