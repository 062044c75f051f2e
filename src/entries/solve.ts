export { solve, type SolveOptions } from '../catalog/solve.js';
export type { Progress, Solution, Stage } from '../core/solution.js';
