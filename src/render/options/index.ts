/** Readers of the rarer options, which the element loads when one is set. `toSVG` shares them. */

export { readArrows } from './arrows.js';
export { readAttitude } from './attitude.js';
export { readLabels } from './labels.js';
export { readPieceMask } from './piece-mask.js';
