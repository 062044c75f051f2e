export { scramble, type ScrambleOptions } from '../api/scramble.js';
