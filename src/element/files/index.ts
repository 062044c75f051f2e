export { dump } from './dump.js';
export { load } from './load.js';
export { toBlob, toSVG } from './pictures.js';
