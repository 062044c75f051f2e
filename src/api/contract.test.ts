/** What every puzzle of the registry promises. A new puzzle is tested by being listed there. */

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import failures from '../../test/cases/failures.json';
import examples from '../../test/cases/scrambler-examples.json';
import { BUILT_TABLES } from '../../test/support/job.js';
import { thrownBy } from '../../test/support/thrown.js';
import { CubeError } from '../core/errors.js';
import { modelOf } from '../core/puzzle.js';
import { Projection } from '../geometry/camera.js';
import { place } from '../geometry/pose.js';
import { readAlgorithm } from '../notation/algorithm.js';
import { PUZZLES } from '../registry/puzzles.js';
import { strategyNamesFor } from '../registry/strategies.js';
import { hitTest } from '../render/picking.js';
import { posesOf } from '../render/poses.js';
import { toSVG } from '../render/svg/to-svg.js';
import { identitiesOf, readCamera } from '../render/view-options.js';
import { loadPuzzle } from './load-puzzle.js';
import { scramble } from './scramble.js';
import { solve } from './solve.js';

const hosting = { tablesUrl: BUILT_TABLES };
const ROWS = [
  ...Object.keys(PUZZLES).map((id) => [id, undefined]),
  ['cube', 2],
  ['cube', 4],
  ['cube', 5],
];

describe.each(ROWS)('%s %s', async (id, size) => {
  const puzzle = await loadPuzzle(id, { size });
  const solved = puzzle.solved();
  const model = modelOf(solved);
  const draw = (options) =>
    scramble({ puzzle: id, size, seed: 'contract', ...hosting, ...options });
  const moves = await draw({ method: 'random-moves', length: 12 });
  const scrambled = solved.apply(moves);

  it('is immutable, and undoes moves by their inverse', () => {
    expect([solved.isSolved, scrambled.isSolved]).toEqual([true, false]);
    expect(String(scrambled.apply(puzzle.invert(moves)))).toBe(String(solved));
  });

  it('round-trips its state and its moves, which cannot be shortened', () => {
    puzzle.from(String(scrambled)).validate();
    expect(String(puzzle.from(` ${String(scrambled)}\r\n`))).toBe(String(scrambled));
    expect(String(solved.apply(puzzle.expand(`(${moves}) // why`)))).toBe(String(scrambled));
    expect(puzzle.simplify(moves).split(' ')).toHaveLength(12);
    expect(() => solved.apply(model.syntax.example)).not.toThrow();
  });

  it('scrambles by seed and index, and otherwise never twice alike', async () => {
    const drawn = await Promise.all([
      draw(),
      draw(),
      draw({ index: 1 }),
      draw({ seed: null }),
      draw({ seed: null }),
    ]);
    expect(drawn[1]).toBe(drawn[0]);
    expect(new Set(drawn).size).toBe(4);
  });

  it('solves from the state text alone, in stages that make up the whole', async () => {
    const position = puzzle.from(String(solved.apply(await draw({ method: 'random-state' }))));
    const solution = await solve(position, { timeMs: 0, ...hosting });
    expect(position.apply(solution.moves).isSolved).toBe(true);
    expect(
      solution.stages
        .map((stage) => stage.moves)
        .filter(Boolean)
        .join(' '),
    ).toBe(solution.moves);
  });

  it('answers a solved puzzle with no moves, in every strategy', async () => {
    for (const strategy of strategyNamesFor(model)) {
      expect(await solve(solved, { strategy, ...hosting })).toMatchObject({
        moves: '',
        length: 0,
        optimal: true,
      });
    }
  });

  it('knows from its colours where each sticker belongs', () => {
    const { shape } = model;
    const solvedColors = shape.colors(solved);
    const colors = Array.from(identitiesOf(shape, scrambled), (home) => solvedColors[home]);
    expect(colors).toEqual([...shape.colors(scrambled)]);
  });

  it('stays inside its radius part-way through any move', () => {
    const body = model.shape.body();
    let position = solved;
    for (const move of readAlgorithm(model.syntax, moves).moves) {
      const reaches = posesOf(body, { position, turn: { move, progress: 0.5 } }).flatMap(
        (pose, piece) =>
          body.pieces[piece]
            .flatMap(({ facets }) => facets.flatMap(({ corners }) => corners))
            .map((corner) => Math.hypot(...place(corner, pose))),
      );
      expect(Math.max(...reaches)).toBeLessThan(model.shape.radius * 1.001);
      position = model.play(position, [move]);
    }
  });

  it('offers drags whose moves can be written and played', () => {
    const { shape, syntax } = model;
    const projection = new Projection(readCamera(null, shape), shape.radius);
    const grips = [-0.4, -0.2, 0, 0.2, 0.4]
      .map((offset) =>
        hitTest({ shape, position: scrambled }, projection.rayThrough([offset, offset])),
      )
      .flatMap((spot) => (spot ? shape.grips(scrambled, spot) : []));
    expect(grips.length).toBeGreaterThan(0);
    for (const move of grips.flatMap((grip) => [grip.move(1), grip.move(-1)])) {
      expect(String(scrambled.apply(syntax.write(move)))).toBe(
        String(model.play(scrambled, [move])),
      );
    }
  });

  it.each(['3d', 'net'])('has a %s picture that shows its position', (view) => {
    expect(toSVG(scrambled, { view })).not.toBe(toSVG(solved, { view }));
    expect(toSVG(scrambled, { view })).not.toMatch(/NaN|undefined/);
  });

  it('gives a value or a CubeError for any text', () => {
    const pieces = [
      ...moves.split(' '),
      ...String(scrambled),
      ..."()[]{},:'-+*^/#.?\n 0129xyw’\u200b",
      '//',
      '/*',
      '99999999999',
    ];
    const unit = fc.oneof(
      { arbitrary: fc.constantFrom(...pieces), weight: 20 },
      fc.string({ unit: 'binary', maxLength: 1 }),
    );
    const junk = fc.string({ unit, maxLength: 20, size: 'max' });
    const state = String(scrambled);
    const damagedState = fc
      .tuple(fc.nat(state.length - 1), unit)
      .map(([at, text]) => state.slice(0, at) + text + state.slice(at + 1));
    fc.assert(
      fc.property(fc.oneof(junk, damagedState), (text) => {
        for (const read of [() => solved.apply(text), () => puzzle.from(text).validate()]) {
          try {
            read();
          } catch (error) {
            expect(error).toBeInstanceOf(CubeError);
          }
        }
      }),
      { seed: 7, numRuns: 500 },
    );
  });
});

describe('inputs from other tools', () => {
  it.each(examples)(
    'plays Cube Scrambler’s $puzzle $size',
    async ({ puzzle, size, input, error }) => {
      const play = async () => (await loadPuzzle(puzzle, { size })).solved().apply(input).isSolved;
      if (error) {
        await expect(play()).rejects.toMatchObject({
          code: 'invalid-move',
          message: expect.stringContaining('fifth'),
        });
      } else expect(await play()).toBe(false);
    },
  );

  const [solved, rotated, oneTurn, centresMoved, impossible, halfTurn, missingLayer, unspaced] =
    failures;
  const lengthOf = async ({ state }, strategy) =>
    (await solve((await loadPuzzle()).from(state), { strategy, ...hosting })).length;

  it('gets right what they get wrong', async () => {
    const cube = await loadPuzzle('cube');
    expect([await lengthOf(solved), await lengthOf(rotated)]).toEqual([0, 0]);
    for (const strategy of strategyNamesFor(modelOf(cube.solved()))) {
      expect(await lengthOf(oneTurn, strategy)).toBe(1);
    }
    expect(await lengthOf(centresMoved)).toBeGreaterThan(0);
    await expect(lengthOf(impossible)).rejects.toMatchObject({
      code: 'unsolvable',
      reason: 'pieces',
    });
    expect(cube.expand(halfTurn.moves)).toBe('F2');
    expect(thrownBy(() => cube.expand(missingLayer.moves)).message).toMatch(/4L2.*offset 3.*3x3/);
    expect((await loadPuzzle('square1')).expand(unspaced.moves)).toBe('(4,0) / (6,0) /');
  });
});

describe('options', () => {
  it.each([
    [{ strategy: 'guess' }, 'invalid-option'],
    [{ strategy: 'reduction' }, 'unsupported'],
    [{ timeMs: -1 }, 'invalid-option'],
    [{ workers: 0 }, 'invalid-option'],
    [{ tablesUrl: 'no address' }, 'invalid-option'],
    [{ maxLength: 1, ...hosting }, 'unsupported'],
  ])('solve refuses %j', async (options, code) => {
    await expect(solve((await loadPuzzle()).solved().apply('R U'), options)).rejects.toMatchObject({
      code,
    });
  });

  it('solve refuses what is no position, or too large a one', async () => {
    await expect(solve('UUU')).rejects.toMatchObject({ code: 'invalid-option' });
    await expect(solve((await loadPuzzle('cube', { size: 201 })).solved())).rejects.toMatchObject({
      code: 'too-large',
    });
  });

  it.each([
    [{ puzzle: 'ball' }, 'invalid-option'],
    [{ method: 'random-state', length: 5 }, 'invalid-option'],
    [{ method: 'random-state', size: 201 }, 'too-large'],
    [{ length: 2_000_001 }, 'too-large'],
  ])('scramble refuses %j', async (options, code) => {
    await expect(scramble(options)).rejects.toMatchObject({ code });
  });
});
