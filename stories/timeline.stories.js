import { gallery } from './support/render.js';

/** The element starts from `state`, applies `scramble`, and puts `alg` on a timeline. */
export default { title: 'Timeline', tags: ['autodocs'] };

/** The `moves` control follows the text as written. Click a move to go there. */
export const Algorithm = { args: { alg: "R U R' U R U2 R' // Sune", controls: 'playback moves' } };

/** Repeats, commutators and conjugates are played move by move. */
export const Brackets = { args: { alg: '(R U)2 [F: [R, U]]', controls: 'playback moves' } };

/** `anchor="end"` starts from the case that the algorithm solves. */
export const AnchorAtTheEnd = {
  args: { alg: "R U R' U' R' F R2 U' R' U' R U R' F'", anchor: 'end', controls: 'playback moves' },
};

export const Looping = {
  args: {
    alg: "(R U R' U')6",
    autoplay: true,
    loop: true,
    'playback-rate': 1.5,
    controls: 'playback',
  },
};

/** A seed gives the same scramble on every machine. */
export const SeededScramble = { args: { scramble: 'random', seed: 'round 1' } };

/** `r` is two layers in SiGN, and the inner slice alone in older texts. */
export const Notations = {
  args: { size: 4, scramble: 'r' },
  parameters: gallery('notation', ['sign', 'slice']),
};

/**
 * Step into the algorithm and turn a layer, which drops the moves after it. The Restore button
 * brings them back, as `restore()` does for a script.
 */
export const Restore = {
  args: { alg: "R U R' U R U2 R'", interaction: 'turn', controls: 'playback moves' },
};

/**
 * People always see `M`. Scripts get `2L` unless `spelling` is `common`: press play, and compare
 * the `cube-move` events in the Actions panel.
 */
export const Spelling = {
  args: { alg: 'M2 U M2 U2 M2 U M2', spelling: 'common', controls: 'playback moves' },
};
