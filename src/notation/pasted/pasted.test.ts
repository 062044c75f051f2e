import { describe, expect, it } from 'vitest';
import cases from '../../../test/cases/pasted.json';
import { thrownBy } from '../../../test/support/thrown.js';
import { loadPuzzle } from '../../api/load-puzzle.js';

const puzzleOf = (name) =>
  typeof name === 'number' ? loadPuzzle('cube', { size: name }) : loadPuzzle(name);

/** The standard moves, and then the code of each warning. */
async function read(name, text, notation?) {
  const codes = [];
  const onWarning = ({ code }) => codes.push(code);
  return [(await puzzleOf(name)).expand(text, { notation, onWarning }), ...codes];
}

describe('the cases', () => {
  it.each(cases)('$kind: $input', async ({ puzzle: id, size, call, input, options, ...rest }) => {
    const { moves, state, solved, orFlagged } = rest.expect;
    const puzzle = await loadPuzzle(id, { size });
    const warnings = [];
    const apply = (more) => puzzle.solved().apply(input, { ...options, ...more });
    let position =
      call === 'from' ? puzzle.from(input) : apply({ onWarning: (each) => warnings.push(each) });
    if (orFlagged) {
      expect(warnings).toHaveLength(1);
      const notation = /“(slice|blind|sheet)”/.exec(warnings[0].suggestion)?.[1];
      expect(notation === undefined).toBe(moves === undefined);
      position = apply({ notation });
    }
    if (moves) expect(String(position)).toBe(String(puzzle.solved().apply(moves)));
    if (state) expect(String(position)).toBe(state);
    if (solved) expect(position.isSolved).toBe(true);
    position.validate();
  });
});

describe('small letters on a big cube', () => {
  it.each([
    [4, "[l' U2 l, D]", ['lower-case']],
    [7, "r U' l' U r' U' l U", ['lower-case']],
    [4, "x [r u r', U2] x'", ['lower-case']],
    [5, "Lw':[m',U L U']", ['lower-case']],
    [4, "Rw [r, U' L' U] Rw'", ['mixed-wide']],
    [4, "r U2 x r U2 r U2 r' U2 l U2 r' U2 r U2 r' U2 r'", []],
    [4, '2R2 U2 2R2 u2 2R2 u2', []],
    [5, "u' R U R' F R' F' R u", []],
    [5, "r U r' U r U2 r'", []],
    [5, 'r', []],
    [3, "[l' U2 l, D]", []],
  ])('on size %i, %s gives %j', async (size, text, codes) => {
    expect((await read(size, text)).slice(1)).toEqual(codes);
  });
});

describe('commutator sheets', () => {
  it.each([
    [3, "R': U, R D R'", "R' U R D R' U' R D' R' R"],
    [3, "l' U'E': R/E", "Lw' U' 2D' R 2D R2 2D' R 2D U Lw"],
    [3, "RU: R' D R, U", "R U R' D R U R' D' R U' U' R'"],
    [3, "U'/M // AB\nF; R, U", "U' 2L U2 2L' U' F R U R' U' F'"],
    [3, "[U/R]'", "U' R U2 R' U'"],
    [3, "R: M' u2*2", "R 2L' Uw2 2L' Uw2 R'"],
    [3, '(R U)*2 F', 'R U R U F'],
    [5, 'r M 3r', '2R 3L 3R'],
    [5, "m M'", "3L 2-4Lw'"],
    [5, "4Lw M'", "4Lw 2-4Lw'"],
  ])('on size %i, %j is %s', async (size, text, moves) => {
    expect(await read(size, text, 'blind')).toEqual([moves]);
  });

  it.each(["R U/R' D R", 'U/', 'U/R, D', 'R, U, F', 'R * 2 * 2', '* 2'])(
    'refuses %s',
    async (text) => {
      await expect(read(3, text, 'blind')).rejects.toMatchObject({ code: 'invalid-move' });
    },
  );

  it.each([
    ['DU2: [R, U]', ["D U2 R U R' U' U2 D'"]],
    ["R'U: [F, D]", ["R' U F D F' D' U' R"]],
    ['UFR: [R, U]', ["R U R' U'", 'label']],
    ['F2L: [R, U]', ["R U R' U'", 'label']],
    ['LR: M2 U // a, b', ['2L2 U', 'label']],
    ["[R U R' D]", ["R U R' D", 'bracket']],
    ['Ra: R\nUa: U\nDF+DB: F\nUF > UB->UL: D', ['R U F D', 'label']],
    ['[R; U]', ['R U', 'semicolon']],
    ['[U2] R; U', ['U2 R U']],
    ['R; U, F', ['R U F', 'semicolon', 'comma']],
  ])('in SiGN, %j is %j', async (text, expected) => {
    expect(await read(3, text)).toEqual(expected);
  });
});

describe('algorithm sheets', () => {
  it.each([
    ['skewb', 'F R B L f r b l', 'F UR U UL D R B L'],
    ['skewb', "S y H'", "UR' F UR F' y UR' F UR F'"],
    ['skewb', 'U perm: R2 // not U', "UR'"],
    ['skewb', "U R' L B", "U R' L B"],
    ['pyraminx', 'S U H r', "R' L R L' U L R' L' R r"],
  ])('on a %s, %j is %s', async (id, text, moves) => {
    expect(await read(id, text, 'sheet')).toEqual([moves]);
  });

  it('warns of a scramble that happens to have no U', async () => {
    expect((await read('skewb', "B R' B R' B L B' L R", 'sheet')).slice(1)).toEqual(['scramble']);
  });

  it.each([
    ["y R' L R L'", ['sheet']],
    ["R' L R L' B", []],
    ["R' F R F' U", []],
  ])('a Skewb warns of %s as %j', async (text, codes) => {
    expect((await read('skewb', text)).slice(1)).toEqual(codes);
  });
});

describe('a Megaminx', () => {
  it.each([
    ["RBr2'R'Bl", ["R BR2' R' BL"]],
    ['DFR Dfl DBL2', ['FR FL DL2']],
    ['DR DL', ['DR DL']],
    ["DR DBR' DL", ["FR DR' FL"]],
    ['Dr', ['FR', 'face-name']],
    ["x' z2 [u] [r2']", ["Rv' Fv2 y Rv2'"]],
    ["++ -+ U\n-- U'", ["R++ D++ R-- D++ U R-- D-- U'"]],
  ])('reads %j as %j', async (text, expected) => {
    expect(await read('megaminx', text)).toEqual(expected);
  });

  it('turns over at x2, as cubing.js does', async () => {
    const solved = (await loadPuzzle('megaminx')).solved();
    expect(String(solved.apply('x2 U F R x2'))).toBe(String(solved.apply('D B DR')));
  });
});

describe("other programs' output", () => {
  it.each([
    [3, "R U' (2f*)\nF (1 move)\nD2 (1h, 2q)", ["R U' F D2"]],
    [4, 'R U (2f)', ['R U']],
    [4, 'R (2f)', ['R Fw', 'length']],
    [3, '1. DNF(1:02.33)[pop]   R U @2024-01-31 12:00:59\n2. (10.50+) F', ['R U F']],
    [3, 'Time: 0.25 s\nLength: 2 moves\nR U', ['R U']],
    [3, `["R", "U'"]\n['F2', "D'"]`, ["R U' F2 D'"]],
    [3, "Solution: [L', F, B2]", ["L' F B2"]],
    [3, "[L', F]", ["L' F L F'"]],
    [3, '"[R, U]"', ["R U R' U'"]],
    [3, "R->U' → F2 => D > L --> B", ["R U' F2 D L B"]],
    [3, 'R // {\nU // } (1f)', ['R U']],
    [3, "Rs' Ua2 Fm Bc Dt", ["R' L U2 D2 2F z' Dw"]],
    [5, "Rm Rn'", ["3R 2R'"]],
    [3, 'RsU', ['R 2F U', 'two-moves']],
    [3, 'RZ', ['R z', 'two-moves']],
    [3, "L'+R U>> F<+B", ["L' R B", 'view']],
    [7, "R² U³' F₂2 D2", ["Rw 3Uw' Fw2 D2"]],
    [6, "R² U²'", ['R2 U2']],
    [3, 'U³', ["U'"]],
    ['megaminx', '1. 59.01   R++ -> D--', ['R++ D--']],
    ['square1', '3. 12.34   (1,0) / (3,3)', ['(1,0) / (3,3)']],
    ['clock', '3. (5.55)   UR3+ y2', ['UR3+ y2']],
    [
      4,
      'alg.cubing.net/?puzzle=4x4x4&alg=2%26%2345%3B3r-_%2F%2F_a%0A%5BR,_U%5D',
      ["2-3Rw' R U R' U'"],
    ],
    ['skewb', 'https://alpha.twizzle.net/edit/?puzzle=skewb&setup-alg=U&alg=R%27+L', ["U R' L"]],
  ])('on %s, %j is %j', async (name, text, expected) => {
    expect(await read(name, text)).toEqual(expected);
  });
});

it.each([
  [3, 'R ^(U F)', 'NISS'],
  [3, "U/R' E R", '“blind”'],
  [3, "M' U * 2", '“blind”'],
  [3, 'R В', 'Latin letter B'],
  [3, "R'sexy", 'a word'],
  [3, 'https://alg.cubing.net/?puzzle=4x4x4&alg=R', 'another puzzle, 4x4'],
  [3, 'https://alg.cubing.net/?alg=R_Q', '“Q”'],
  [4, 'U³2 R⁵', 'more layers than 4'],
  ['skewb', "x r' R", '“sheet”'],
  ['pyraminx', 'U S', '“sheet”'],
  ['square1', "10 W' M' u' U -10", 'Karnotation'],
  ['square1', "1,0 / U' D", 'Karnotation'],
  ['clock', 'UU u=3 dU u=-2', 'old notation'],
  ['clock', '(3, -2) / (0, 1) / (4) / dUdU', 'old notation'],
])('on %s, %j is refused with the words %s', async (name, text, words) => {
  const puzzle = await puzzleOf(name);
  const error = thrownBy(() => puzzle.expand(text));
  expect([error.code, error.message]).toEqual(['invalid-move', expect.stringContaining(words)]);
});

it.each([
  [3, 'X(1)'],
  [3, 'Rs'],
  ['megaminx', 'U2'],
  ['megaminx', '++ U'],
])("on %s, the WCA's notation has no %s", async (name, text) => {
  await expect(read(name, text, 'wca')).rejects.toMatchObject({ code: 'invalid-move' });
});
