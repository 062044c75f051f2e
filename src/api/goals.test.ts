import { describe, expect, it } from 'vitest';
import { BUILT_TABLES } from '../../test/support/job.js';
import { mixed } from '../../test/support/mixed.js';
import { Cube } from '../puzzles/cube/index.js';
import { fillBlanks } from './fill-blanks.js';
import { loadPuzzle } from './load-puzzle.js';
import { solve as solveHosted } from './solve.js';

const solve = (position, options) => solveHosted(position, { tablesUrl: BUILT_TABLES, ...options });
const cube = (moves) => Cube.solved().apply(moves);
const turnsIn = (moves) => moves.split(' ').filter((move) => /^[^xyz]/.test(move));

describe('solve to a goal', () => {
  it.each(['cross', 'daisy', 'eo', 'eo-line', 'xcross', '2x2x2', 'first-block', 'UF:placed DFR'])(
    'proves a shortest way to %s, however the cube is held',
    async (goal) => {
      const position = (await mixed()).apply('x M');
      const { moves, length, optimal, metric, alternatives } = await solve(position, { goal });
      expect(position.apply(moves).matches(goal)).toBe(true);
      expect([length, optimal, metric]).toEqual([turnsIn(moves).length, true, 'face']);
      expect(alternatives).toBeUndefined();
      await expect(solve(position, { goal, maxLength: length - 1 })).rejects.toMatchObject({
        reason: 'max-length',
      });
    },
  );

  it('gives different answers in order, and takes the best of every holding', async () => {
    const position = await mixed();
    const best = await solve(position, { goal: 'cross', hold: 'any', count: 12 });
    const answers = [best, ...best.alternatives];
    const lengths = answers.map(({ length }) => length);
    expect(lengths).toEqual(lengths.toSorted());
    expect(answers.map(({ optimal }) => optimal)).toEqual(lengths.map((n) => n === best.length));
    const ends = answers.map(({ moves }) => position.apply(moves));
    expect(ends.every((end) => end.matches('cross'))).toBe(true);
    const views = ends.map((end) => ['', 'y', 'y2', "y'"].map((y) => String(end.apply(y))).sort());
    expect(new Set(views.map(String)).size).toBe(12);
    const each = ['', 'x', 'x2', "x'", 'z', "z'"].map((holding) =>
      solve(position.apply(holding), { goal: 'cross' }),
    );
    expect(best.length).toBe(Math.min(...(await Promise.all(each)).map(({ length }) => length)));
  });

  it('has nothing to do at the goal, and stops when the answers run out', async () => {
    expect(await solve(cube('U'), { goal: 'f2l' })).toMatchObject({ moves: '', stages: [] });
    expect(await solve(cube('U'), { moveSet: 'U', count: 5 })).toMatchObject({
      moves: "U'",
      alternatives: [],
    });
  });

  it.each([
    ['R U', "R U R' U R U2 R'", 7],
    ['<R, U>', "R U' R U R U R U' R' U' R2", 11],
    ['R U', 'M2 U M2 U2 M2 U M2', 11],
    ['R U', "M' U M2 U M2 U M' U2 M2", 15],
    ['M U', "R U' R U R U R U' R' U' R2", 7],
    ['M U', 'M2 U M2 U2 M2 U M2', 7],
    ['M U', "M' U M2 U M2 U M' U2 M2", 9],
  ])('finds the published length in %s of %s', async (moveSet, algorithm, shortest) => {
    const turns = ['', 'U', 'U2', "U'"];
    const lengths = [];
    for (const before of turns) {
      for (const after of turns) {
        const options = { moveSet, maxLength: shortest };
        const found = solve(cube(`${before} ${algorithm} ${after}`), options);
        lengths.push(
          await found.then(
            ({ length }) => length,
            () => Infinity,
          ),
        );
      }
    }
    expect(Math.min(...lengths)).toBe(shortest);
  });

  it('writes moves as they were listed, also where they carry the centres', async () => {
    const position = cube("r U M' U2 R");
    const solution = await solve(position, { moveSet: 'R U M r' });
    expect(solution).toMatchObject({ moves: "R' U2 M U' r'", metric: 'move', length: 5 });
    expect((await solve(cube('R2 U'), { moveSet: 'R2 U' })).moves).toBe("U' R2");
  });

  it.each([
    ['F', { moveSet: 'R U' }],
    ["R U R' U' R' F R2 U' R' U' R U R' F'", { moveSet: 'R U' }],
    ["R U R' U' R' F R2 U' R' U' R U R' F'", { moveSet: 'R U', goal: 'corners' }],
    ['R', { moveSet: 'R2 U2 F2', goal: 'cross' }],
    ['F', { moveSet: 'R U D L', goal: 'eo' }],
  ])('knows that %s is out of reach with %j', async (moves, options) => {
    await expect(solve(cube(moves), options)).rejects.toMatchObject({
      code: 'unsupported',
      reason: 'unreachable',
    });
  });

  it('stops a method at the goal', async () => {
    const { stages } = await solve(await mixed(), { strategy: 'beginner', goal: 'first-layer' });
    expect(stages).toHaveLength(2);
  });

  it.each([
    ['cube', 2, 'first-layer'],
    ['cube', 2, 'U*:oriented'],
    ['pyraminx', 3, 'D*'],
    ['skewb', 3, 'D*'],
    ['megaminx', 3, 'UF UR'],
  ])('works on a %s %s, to %s', async (id, size, goal) => {
    const position = await mixed(id, size);
    const { moves, length, optimal } = await solve(position, { goal });
    expect([position.apply(moves).matches(goal), optimal]).toEqual([true, true]);
    const any = await solve(position, { goal, hold: 'any' });
    expect(any.length).toBeLessThanOrEqual(length);
  });

  it.each([
    [{ goal: 'UF UQ' }, { code: 'invalid-option', offset: 3 }],
    [{ moveSet: 'R Q' }, { code: 'invalid-move', offset: 2 }],
    [{ moveSet: '' }, { code: 'invalid-option' }],
    [{ goal: 'cross', count: 0 }, { code: 'invalid-option' }],
    [{ goal: 'cross', hold: 'up' }, { code: 'invalid-option' }],
    [{ target: 7 }, { code: 'invalid-option' }],
    [{ target: Cube.solved(4) }, { code: 'invalid-option' }],
    [{ target: 'UUU' }, { code: 'invalid-state' }],
  ])('refuses %j', async (options, error) => {
    await expect(solve(cube('R'), options)).rejects.toMatchObject(error);
  });
});

describe('solve to a target', () => {
  it.each([['cube', 2], ['cube', 3], ['cube', 3, 'beginner'], ['cube', 5], ['pyraminx']])(
    'takes a %s %s exactly there',
    async (id, size, strategy) => {
      const [position, target] = await Promise.all([1, 2].map((at) => mixed(id, size, at)));
      const { moves, stages } = await solve(position, { target, strategy, timeMs: 0 });
      expect(String(position.apply(moves))).toBe(String(target));
      expect(stages.flatMap((stage) => stage.moves || []).join(' ')).toBe(moves);
    },
  );

  it('stays optimal, and ends with a rotation where the centres differ', async () => {
    const position = await mixed();
    const solution = await solve(position, { target: String(position.apply("M U'")) });
    expect(solution).toMatchObject({ length: 3, optimal: true });
    expect(String(position.apply(solution.moves))).toBe(String(position.apply("M U'")));
  });

  it('goes from a solved big cube to a pattern, and nowhere from the pattern', async () => {
    const target = Cube.solved(5).apply('2R2 2U');
    expect((await solve(Cube.solved(5), { target })).length).toBe(2);
    expect((await solve(target.apply('x'), { target })).moves).toBe("x'");
  });

  it('joins two unsolvable cubes, but not one of them to a solvable one', async () => {
    const state = [...String(Cube.solved())];
    [state[7], state[19]] = [state[19], state[7]];
    const flipped = Cube.from(state.join(''));
    expect((await solve(flipped.apply('R'), { target: flipped })).moves).toBe("R'");
    await expect(solve(cube('R'), { target: flipped })).rejects.toMatchObject({
      code: 'unsolvable',
      reason: 'flip',
      message: expect.stringContaining('target'),
    });
  });

  it('judges a goal against the target', async () => {
    const [position, target] = [await mixed(), cube('R2 L2 U2 D2 F2 B2')];
    const { moves } = await solve(position, { target, goal: 'DF DR DB DL' });
    expect(String(position.apply(moves)).slice(27, 36)).toMatch(/^.U.UDU.U.$/);
  });

  it.each([
    [3, 'RRRRRRRRR'],
    [3, '?U?UUU?U? ????F????'],
    [2, 'FFFF'],
    [5, '?????? FFF?? FUF?? FFF'],
  ])('takes ? as any colour on size %i: %s', async (size, start) => {
    const target = start.replaceAll(' ', '').padEnd(6 * size * size, '?');
    const position = await mixed('cube', size);
    const { moves } = await solve(position, { target, timeMs: 0 });
    expect(String(position.apply(moves))).toMatch(new RegExp(target.replaceAll('?', '.')));
  });

  it.each([
    ['fto', 'BBBBBBBBB', 72],
    ['megaminx', 'CCCCCCCCCCC', 132],
  ])('fills the blanks of a %s legally', async (id, start, length) => {
    const pattern = (await loadPuzzle(id)).from(start.padEnd(length, '?'));
    const filled = fillBlanks(await mixed(id), pattern);
    filled.validate();
    expect(String(filled).startsWith(start)).toBe(true);
  });

  it('knows a pattern that no cube shows', async () => {
    for (const size of [3, 4]) {
      const target = 'U'.repeat(size * size + 1).padEnd(6 * size * size, '?');
      await expect(solve(Cube.solved(size), { target })).rejects.toMatchObject({
        reason: 'unreachable',
      });
    }
  });
});
