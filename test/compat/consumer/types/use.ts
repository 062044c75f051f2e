import { NCube, type CubeEventMap } from 'n-cube';
import { Cube, CubeError, loadPuzzle } from 'n-cube/core';
import { NCube as Undefined } from 'n-cube/element';
import { scramble } from 'n-cube/scramble';
import { solve, type Solution } from 'n-cube/solve';
import { toSVG } from 'n-cube/svg';

const element: NCube & Undefined = document.createElement('n-cube');
element.size = 4;
element.addEventListener('cube-move', ({ detail }) => detail.move.toUpperCase());
document.addEventListener('cube-solution', (event: CubeEventMap['cube-solution']) => event.detail);

const cube = Cube.solved(3).apply(await scramble({ seed: 1 }));
export const solution: Solution = await solve(cube, { strategy: 'two-phase' });
export const picture: string = toSVG((await loadPuzzle('skewb')).solved());
export const isUnsolvable = (error: unknown) =>
  error instanceof CubeError && error.code === 'unsolvable';

// @ts-expect-error There is no such view.
element.view = 'sideways';
// @ts-expect-error A move has no solution.
element.addEventListener('cube-move', ({ detail }) => detail.solution);
// @ts-expect-error There is no such strategy.
await solve(cube, { strategy: 'guess' });
