import { expect, test } from 'vitest';
import { thrownBy } from '../../../../test/support/thrown.js';
import { loadPuzzle } from '../../../api/load-puzzle.js';

test.each([
  ['pyraminx', "R2 U2' r2 Li B- U3 U100000000000000000000001", "R' U r' L' B' U3 U'"],
  ['pyraminx', "RUR'U’lb'", "R U R' U' l b'"],
  ['pyraminx', "D F' Rw Uv Y", "Dw Fw' Rw y y"],
  ['skewb', "UR' UL X z2 y3", "UR' UL x z2 y'"],
  ['skewb', "RUR'UL", "R U R' U L"],
  ['megaminx', 'R++D−−U′ r++ R+ D- Y--', "R++ D-- U' R++ dr d' y2'"],
  ['megaminx', "U3 U4 U'2 BR2 d2 [BL, U]", "U2' U' U2' BR2 D++ BL U BL' U'"],
  ['megaminx', "FRUR'U'F'", "F R U R' U' F'"],
])('%s reads %s', async (id, text, standard) => {
  expect((await loadPuzzle(id)).expand(text)).toBe(standard);
});

test('a name of two letters among moves with no spaces is two moves, with a warning', async () => {
  const warnings = [];
  (await loadPuzzle('megaminx')).expand("BR U FRU'", { onWarning: (w) => warnings.push(w) });
  expect(warnings).toMatchObject([{ code: 'two-moves', offset: 5, text: 'FR' }]);
});

test.each([
  ['pyraminx', 'U x', 2, 'x'],
  ['pyraminx', "U R''", 2, "R''"],
  ['pyraminx', 'U Bw2', 2, 'Bw2'],
  ['pyraminx', 'R++', 0, 'R++'],
  ['skewb', 'R r', 2, 'r'],
  ['megaminx', 'R++ U--', 4, 'U--'],
  ['megaminx', 'R+++', 0, 'R+++'],
  ['megaminx', 'U M', 2, 'M'],
])('%s refuses %s', async (id, moves, offset, text) => {
  const puzzle = await loadPuzzle(id);
  expect(thrownBy(() => puzzle.expand(moves))).toMatchObject({
    code: 'invalid-move',
    offset,
    text,
  });
});

test.each([
  ['pyraminx', "U l'", 'Dw'],
  ['skewb', "R B'", 'F'],
  ['megaminx', "R++ D-- U'", 'BL'],
])("%s keeps to the WCA's moves when asked to", async (id, allowed, refused) => {
  const puzzle = await loadPuzzle(id);
  expect(puzzle.expand(allowed, { notation: 'wca' })).toBe(allowed);
  expect(() => puzzle.expand(refused, { notation: 'wca' })).toThrow(/WCA/);
});

test.each([
  ['pyraminx', "u R R u' L3", "R'"],
  ['skewb', "R L L' R x x", "R' x2"],
  ['megaminx', "U D U' R++ R++ y Dv", "D dr'"],
  ['megaminx', "U R U'", "U R U'"],
])('%s simplifies %s', async (id, text, simple) => {
  expect((await loadPuzzle(id)).simplify(text)).toBe(simple);
});
