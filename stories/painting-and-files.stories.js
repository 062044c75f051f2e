import { LARGE } from './support/render.js';

/** Ways to get a real cube's position in, and a position out. */
export default { title: 'Painting and files', tags: ['autodocs'], args: { style: LARGE } };

/** Choose a colour and press stickers. The element says when the cube cannot be right. */
export const Painting = { args: { interaction: 'paint', controls: 'playback solve paint' } };

/** `?` is a blank sticker. On the net, every face is in reach. */
export const PaintingANet = {
  name: 'Painting a net',
  args: {
    state: Array.from('URFDLB', (face) => `????${face}????`).join(' '),
    view: 'net',
    interaction: 'paint',
    controls: 'playback solve',
  },
};

/** One move at a time, in words and with an arrow, for someone who holds a real cube. */
export const Guide = {
  args: {
    scramble: "R U F' L2 D",
    controls: 'guide',
    autosolve: true,
    style: 'width: 360px; height: 560px',
  },
};

/** `state` is a letter for each sticker: the faces U R F D L B, each row by row. */
export const State = {
  args: { state: 'UUFUUFUUF RRRRRRRRR FFDFFDFFD DDBDDBDDB LLLLLLLLL UBBUBBUBB', controls: 'true' },
};

/** The `file` control saves, opens and takes typed text, as `dump()` and `load()` do. */
export const Files = { args: { scramble: "R U F'", controls: 'playback file' } };
