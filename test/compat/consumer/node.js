import * as defining from 'n-cube';
import { Cube, loadPuzzle } from 'n-cube/core';
import * as scriptTag from 'n-cube/dist/n-cube.js';
import { NCube } from 'n-cube/element';
import { scramble } from 'n-cube/scramble';
import { solve } from 'n-cube/solve';
import { toSVG } from 'n-cube/svg';

async function solves(solved, puzzle) {
  const position = solved.apply(await scramble({ puzzle, seed: 'compat' }));
  const { moves } = await solve(position, { timeMs: 0 });
  return !position.isSolved && position.apply(moves).isSolved;
}

console.log(
  JSON.stringify({
    elements: [defining.NCube, NCube, scriptTag.NCube].map((element) => typeof element),
    cube: await solves(Cube.solved(3), 'cube'),
    pyraminx: await solves((await loadPuzzle('pyraminx')).solved(), 'pyraminx'),
    picture: toSVG(Cube.solved(3)).slice(0, 4),
  }),
);
