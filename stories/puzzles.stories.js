import { gallery } from './support/render.js';

/** Every puzzle takes the same attributes, and has its own notation, scrambler and solver. */
export default { title: 'Puzzles', tags: ['autodocs'] };

const playable = (puzzle) => ({ puzzle, scramble: 'random', controls: 'true' });

export const Cube = { args: playable('cube') };
export const Pyraminx = { args: playable('pyraminx') };
export const Megaminx = { args: playable('megaminx') };
export const Skewb = { args: playable('skewb') };
export const Square1 = { name: 'Square-1', args: playable('square1') };
export const Clock = { args: playable('clock') };
export const FTO = { args: playable('fto') };

/** A cube's `size` runs from 2 to 1000. */
export const Sizes = {
  args: { scramble: 'R2 L2 U2 D2 F2 B2' },
  parameters: gallery('size', [2, 4, 7, 21, 100]),
};

/** A number before a face counts layers inwards: `5Rw` turns five, and `5R` only the fifth. */
export const BigCubeMoves = {
  args: { size: 17, alg: "5Rw 3-7Uw' 9F2 2-4Lw", controls: 'playback moves' },
};

/** Each has a flat net, as on a scramble sheet. */
export const Nets = {
  args: { view: 'net' },
  parameters: gallery('puzzle', [
    'cube',
    'pyraminx',
    'megaminx',
    'skewb',
    'square1',
    'clock',
    'fto',
  ]),
};
