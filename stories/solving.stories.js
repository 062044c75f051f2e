import { LARGE } from './support/render.js';

/** Solvers run in workers, and are fetched with their tables on first use. Press Solve. */
export default {
  title: 'Solving',
  tags: ['autodocs'],
  args: { scramble: 'random', controls: 'playback moves scramble solve', style: LARGE },
};

/** The default for a 3x3: a short answer, quickly. */
export const TwoPhase = { args: { 'solve-strategy': 'two-phase' } };

/** Four stages, each of which allows fewer kinds of move. */
export const Thistlethwaite = { args: { 'solve-strategy': 'thistlethwaite' } };

/** A shortest answer, proved. It needs large tables, and a deep position takes a long time. */
export const Optimal = {
  args: { 'solve-strategy': 'optimal', scramble: "R U2 F' L D2 B R' U F2" },
};

/** Layer by layer. Each stage is explained, and its pieces are highlighted. */
export const Beginner = { args: { 'solve-strategy': 'beginner' } };

/** For big cubes: centres, then edges, then a 3x3. */
export const Reduction = { args: { size: 6, 'solve-strategy': 'reduction', 'playback-rate': 4 } };

/** `autosolve` needs no press. */
export const Autosolve = { args: { autosolve: true } };
