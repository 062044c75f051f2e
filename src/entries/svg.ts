export { toSVG, type SVGOptions } from '../render/svg/to-svg.js';
