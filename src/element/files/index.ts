export { dump } from './dump.js';
export { planLoad } from './load.js';
export { toBlob, toSVG } from './pictures.js';
