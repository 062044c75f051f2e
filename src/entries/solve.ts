export { solve, type SolveOptions } from '../api/solve.js';
export type { Progress, Solution, Stage } from '../core/solution.js';
