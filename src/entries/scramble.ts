export { scramble, type ScrambleOptions } from '../catalog/scramble.js';
