import { describe, expect, test } from 'vitest';
import { Cube } from '../../src/puzzles/cube/cube.js';
import { centreStickers, wingSlots } from '../../src/puzzles/cube/orbits.js';
import { randomMoves } from '../../src/puzzles/cube/random-moves.js';
import { randomCube } from '../../src/puzzles/cube/random-stickers.js';
import { solvePhased } from '../../src/solvers/phased/index.js';
import { GRAPHS, loadTables } from '../../src/solvers/phased/tables.js';
import { range, sum } from '../../src/util/numbers.js';
import { seededRandom } from '../../src/util/random.js';
import { testJob } from '../support/job.js';
import { expectStagesMet } from '../support/phased-goals.js';

async function lengthOf(cube) {
  cube.validate();
  const solution = await solvePhased(cube, { timeMs: 0 }, testJob());
  expectStagesMet(cube, solution);
  return solution.length;
}

/** A solved cube with the stickers of two slots exchanged. */
function swapped(size, one, other) {
  const stickers = Cube.solved(size).stickers.slice();
  one.forEach((sticker, at) => {
    [stickers[sticker], stickers[other[at]]] = [stickers[other[at]], stickers[sticker]];
  });
  return new Cube(stickers);
}

describe.each([
  [5, 80],
  [6, 145],
  [7, 200],
  [8, 290],
  [9, 370],
  [10, 500],
])('size %i', (size, most) => {
  test(`first answers to random states, held any way, average at most ${most} turns`, async () => {
    const lengths = [];
    for (const [index, hold] of ['', 'x', "y z'"].entries()) {
      lengths.push(await lengthOf(randomCube(seededRandom('slow', index), size).apply(hold)));
    }
    expect(sum(lengths) / lengths.length).toBeLessThanOrEqual(most);
  });

  const wings = wingSlots(size, Math.floor(size / 2) - 1);
  const centres = centreStickers(size, 1, 2);
  const checks = [...'RUF'].flatMap((face) =>
    range(Math.floor(size / 2)).flatMap((at) =>
      at % 2 ? [`${at + 1}${face}2`, `${size - at}${face}2`] : [],
    ),
  );
  test.each([
    ['a flipped pair of wings', swapped(size, wings[0], wings[1]).apply('x')],
    ['two swapped centres', swapped(size, [centres[0]], [centres[4]])],
    ['a chequerboard', Cube.solved(size).apply(checks.join(' '))],
    [
      'six spots',
      Cube.solved(size).apply(`2-${size - 1}Rw 2-${size - 1}Uw 2-${size - 1}Rw' 2-${size - 1}Uw'`),
    ],
  ])('%s', async (_, cube) => {
    expect(await lengthOf(cube)).toBeLessThanOrEqual(most);
  });

  test('a cube mixed by face turns alone is solved as a 3x3', async () => {
    const moves = randomMoves(seededRandom('faces', size), { size: 3, length: 40 });
    expect(await lengthOf(Cube.solved(size).apply(`${moves} y`))).toBeLessThanOrEqual(21);
  });
});

/** Every state, at each distance from the goal, by a plain search that knows of no symmetry. */
function* levelsOf({ part, goals }) {
  const seen = new Uint8Array(2 ** 25);
  for (const goal of goals) seen[goal] = 1;
  const children = new Int32Array(part.moveCount);
  for (let level = Int32Array.from(goals); level.length > 0;) {
    yield level;
    const next = [];
    for (let at = 0; at < level.length; at++) {
      part.expand(level.subarray(at, at + 1), 1, children);
      for (const child of children) {
        if (!seen[child]) next.push(child);
        seen[child] = 1;
      }
    }
    level = Int32Array.from(next);
  }
}

/** How many states each table stands for, counted from what its pieces are. */
const STATES = {
  firstAxis: [735_471, 735_471],
  orient: [2_704_156],
  fourEdges: [495 * 11_880, 495 * 11_880, 4900 * 432],
  lastEdges: [
    ...[40_320, 20_160].flatMap((wings) => [70, 70, 36].map((centres) => wings * centres)),
    4900 * 36,
  ],
};

describe.each(Object.keys(GRAPHS))('the tables of %s', (step) => {
  test.each(range(STATES[step].length))('number %i agrees with the distances', async (which) => {
    const graph = GRAPHS[step]()[which];
    const table = (await loadTables(testJob()))[step][which];
    expect(table).toHaveLength(graph.part.size);
    const depthOfEntry = new Int8Array(table.length).fill(-1);
    const counts = [];
    const means = [];
    let tooHigh = 0;
    for (const level of levelsOf(graph)) {
      const depth = counts.push(level.length) - 1;
      const entries = graph.part.indicesOf(level, level.length, new Int32Array(level.length));
      // States may share an entry only if they are equally far away.
      expect(entries.every((entry) => [-1, depth].includes(depthOfEntry[entry]))).toBe(true);
      for (const entry of entries) depthOfEntry[entry] = depth;
      expect(entries.every((entry) => table[entry] > 0 === depth > 0)).toBe(true);
      // A walk's chance is at least that of its taking one shortest path.
      const worst = Math.ceil((depth * Math.log2(graph.part.moveCount / 0.7)) / 2);
      tooHigh += entries.filter((entry) => table[entry] > worst).length;
      means.push(sum(entries.map((entry) => table[entry])) / level.length);
    }
    expect(sum(counts)).toBe(STATES[step][which]);
    // Two sweeps leave a few symmetric states short of their true chance.
    expect(tooHigh / sum(counts)).toBeLessThan(0.001);
    expect(means).toEqual(means.toSorted((a, b) => a - b));
    expect(counts.join(' ')).toMatchSnapshot();
  });
});
