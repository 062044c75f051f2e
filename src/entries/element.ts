export type { CubeEventDetails, CubeEventMap } from '../element/events.js';
export { NCube } from '../element/n-cube.js';
