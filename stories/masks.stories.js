import { gallery } from './support/render.js';

/** A mask greys what does not matter yet, dims what is done, and travels with the pieces. */
export default { title: 'Masks', tags: ['autodocs'], args: { orientation: 'yellow green' } };

/** Play it, and the grey follows the last layer's pieces. */
export const Travelling = {
  args: { mask: 'f2l', alg: "U R U' R' U' F' U F", anchor: 'end', controls: 'playback' },
};

export const Beginner = {
  parameters: gallery('mask', [
    'cross',
    'first-layer',
    'second-layer',
    'top-cross',
    'top-edges',
    'top-corners',
  ]),
};

export const CFOP = { parameters: gallery('mask', ['f2l', 'oll', 'pll', 'coll', 'zbll']) };

export const RouxAndZZ = {
  name: 'Roux and ZZ',
  args: { camera: '-30 25' },
  parameters: gallery('mask', ['first-block', 'second-block', 'cmll', 'l6e', 'eo-line']),
};

export const BigCubes = {
  args: { size: 5 },
  parameters: gallery('mask', ['centres', 'edges', 'corners']),
};

/** `-` is normal, `d` dim, `x` grey and `h` highlighted. The faces run U R F D L B. */
export const StickerBySticker = {
  args: { size: 2, mask: '---h hddd dhdd xxxx xxxx xxxx' },
};
