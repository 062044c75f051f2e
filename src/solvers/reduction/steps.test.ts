import { describe, expect, test } from 'vitest';
import { Cube, playMoves } from '../../puzzles/cube/cube.js';
import { faceOf } from '../../puzzles/cube/geometry.js';
import { randomCube } from '../../puzzles/cube/random-stickers.js';
import { carryStickers, numberedStickers } from '../../puzzles/cube/turning.js';
import { range } from '../../util/numbers.js';
import { seededRandom, type Random } from '../../util/random.js';
import * as turn from './axis-turn.js';
import { scoreRows, turnsOfCommutator } from './centre-commutator.js';
import { columnMovesWithin, randomColumnMove } from './column-moves.js';
import { cycleTableOf } from './cycle-table.js';
import { centreOrbitsOf, wingOrbitsOf } from './orbit.js';
import { withoutRotations } from './rotations.js';
import { RowChooser } from './row-chooser.js';
import { StickerGrid } from './sticker-grid.js';

function randomTurn(random: Random, size: number, axis = random(3)): turn.AxisTurn {
  const amounts = Uint8Array.from(range(size), () => random(2) * random(4));
  amounts[random(size)] = 1 + random(3);
  return turn.turnOf(axis, amounts, 0, size - 1);
}

const play = (cube: Cube, turns: turn.AxisTurn[]) =>
  playMoves(cube, turn.movesOf(cube.size, turns));

const rightIn = ({ stickers, size }: Cube) =>
  stickers.filter((color, at) => color === faceOf(size, at)).length;

test.each([6, 7])('a commutator gains its rows’ scores, wherever it goes in size %i', (size) => {
  const random = seededRandom('batches', size);
  const gains = new Int32Array(size);
  for (let trial = 0; trial < 25; trial++) {
    const cube = randomCube(random, size);
    const rest = range(3).map((axis) => randomTurn(random, size, (axis + trial) % 3));
    const grid = new StickerGrid(play(cube, rest));
    for (const step of turn.invertTurns(rest)) grid.advance(step);
    for (const columnMove of [
      randomColumnMove(random, size),
      ...columnMovesWithin(rest[0], rest[1], size, false),
    ]) {
      const quarters = 1 + random(3);
      if (!scoreRows(gains, grid, columnMove, quarters)) continue;
      const rows = range(size - 1).filter((row) => row > 0 && gains[row] > -100);
      const amounts = Uint8Array.from(range(size), (row) => (rows.includes(row) ? quarters : 0));
      const commutator = turnsOfCommutator(
        turn.turnOf(columnMove.axis, amounts, 0, size - 1),
        columnMove,
      );
      const gained = rightIn(play(cube, [...commutator, ...rest])) - rightIn(play(cube, rest));
      expect(gained).toBe(rows.reduce((total, row) => total + gains[row], 0));
    }
  }
});

test('no set of rows is worth more than the chosen one', () => {
  const [size, price] = [8, 200];
  const random = seededRandom('rows');
  const chooser = new RowChooser(size);
  for (let trial = 0; trial < 40; trial++) {
    const [before, after] = [randomTurn(random, size, 0), randomTurn(random, size, 0)];
    const quarters = 1 + random(3);
    chooser.gains.set(range(size).map(() => random(7) - 3));
    chooser.placeBetween(before, after, 0);
    const valueOf = (rows: turn.AxisTurn) => {
      if (rows.length === 0) return 0;
      const merged = [turn.combine(before, rows), turn.combine(after, turn.invertTurn(rows))];
      const added = turn.lengthOf(merged) - before.length - after.length;
      return chooser.worthOf(rows) - price * added;
    };
    const values = range(2 ** (size - 2)).map((set) => {
      const amounts = Uint8Array.from(range(size), (row) => (((2 * set) >> row) % 2) * quarters);
      return valueOf(turn.turnOf(0, amounts, 0, size - 1));
    });
    expect(chooser.bestValue(quarters, price)).toBe(Math.max(...values));
    expect(valueOf(chooser.bestRows(0, quarters, price))).toBe(Math.max(...values));
  }
});

describe('the cycle tables', () => {
  const size = 9;
  const centres = centreOrbitsOf(Cube.solved(size));
  test.each([
    ['wings', wingOrbitsOf(Cube.solved(size))[2], 6],
    ['diagonal centres', centres[5], 3],
    ['oblique centres', centres[8], 3],
    ['plus centres', centres[7], 3],
  ])('hold every cycle of %s, and move nothing else', (_, { kind, layers }, stickers) => {
    const cycles = [...new Set(Object.values(cycleTableOf(kind)))];
    expect(cycles).toHaveLength(4048);
    for (const [algorithm] of cycles.filter((_, index) => index % 37 === 0)) {
      const turns = algorithm.map((step) =>
        turn.sliceTurn(step.axis, layers[step.index], step.quarters),
      );
      const origins = numberedStickers(size);
      carryStickers(origins, size, turn.movesOf(size, turns));
      expect(origins.filter((origin, at) => origin !== at)).toHaveLength(stickers);
    }
  });
});

test('leaving out rotations shortens turns, and keeps what they do', () => {
  const size = 4;
  const random = seededRandom('rotations');
  const turns = range(300).map((at) => randomTurn(random, size, at % 3));
  const shorter = withoutRotations(turns, size);
  expect(turn.lengthOf(shorter)).toBeLessThan(turn.lengthOf(turns));
  expect(play(play(Cube.solved(size), turn.invertTurns(turns)), shorter).isSolved).toBe(true);
});
