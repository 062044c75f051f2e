import { serveFolder } from '../../scripts/serve.mjs';

export const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Serves `dist/` under a blank page with these headers. */
export function serveSolver({ headers = {}, hasTiers = true } = {}) {
  return serveFolder('dist', {
    intercept({ url }, response) {
      if (url.includes('/tables/optimal-') && !hasTiers) return response.writeHead(404).end();
      if (url !== '/') return false;
      response.writeHead(200, { 'Content-Type': 'text/html', ...headers });
      return response.end('<!doctype html><title>Optimal</title><link rel="icon" href="data:,">');
    },
  });
}

/** Source text, because a test runner would rewrite the imports in a function. */
const SOLVE = `async (scramble, options) => {
  const [{ Cube }, { solve }] = await Promise.all([import('/lib/core.js'), import('/lib/solve.js')]);
  const cube = Cube.solved().apply(scramble);
  const phases = new Set();
  // The two-phase solver's own table comes before any depth is proved.
  const onProgress = ({ phase, depth }) => depth === undefined || phases.add(phase);
  const longTasks = [];
  const observer = new PerformanceObserver((list) => longTasks.push(...list.getEntries()));
  observer.observe({ type: 'longtask' });
  const start = performance.now();
  const { moves, length, optimal } = await solve(cube, { strategy: 'optimal', onProgress, ...options });
  return {
    length,
    optimal,
    solves: cube.apply(moves).isSolved,
    phases: [...phases].sort(),
    seconds: (performance.now() - start) / 1000,
    longTasksMs: [...longTasks, ...observer.takeRecords()].map(({ duration }) => duration),
  };
}`;

export function solveInPage(page, scramble, options = {}) {
  return page.evaluate(`(${SOLVE})(${JSON.stringify(scramble)}, ${JSON.stringify(options)})`);
}
