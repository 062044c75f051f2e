import { LARGE } from './support/render.js';

/**
 * One tag shows, turns, scrambles and solves a cube of any size, and the other WCA puzzles.
 *
 * ```html
 * <script type="module" src="dist/n-cube.js"></script>
 * <n-cube size="3" scramble="random" controls></n-cube>
 * ```
 *
 * Every attribute has a control in the table below.
 */
export default { title: 'Start', tags: ['autodocs'] };

/** Drag a piece to turn it, or press Solve. */
export const ScrambleAndSolve = { args: { size: 3, scramble: 'random', controls: 'true' } };

/** Scan reads a real cube from the camera or from photos, and Solve then guides you through it. */
export const ScanARealCube = { args: { controls: 'scan guide', style: LARGE } };

/** `controls` takes any of these names. */
export const EveryControl = {
  args: {
    scramble: 'random',
    controls: 'playback scramble solve moves puzzle strategy file scan paint fullscreen',
    style: LARGE,
  },
};
