export { dump } from './dump.js';
export { planLoad } from './load.js';
