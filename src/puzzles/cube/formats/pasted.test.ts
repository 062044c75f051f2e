import { expect, test } from 'vitest';
import { thrownBy } from '../../../../test/support/thrown.js';
import { Cube } from '../index.js';

const SCRAMBLE = "R U F' D2 L B' U R2 D' F L2 B";
const scrambled = (size) => Cube.solved(size).apply(size > 3 ? `Rw Uw ${SCRAMBLE}` : SCRAMBLE);
const recolor = (text, symbols) =>
  text.replace(/[URFDLB]/g, (face) => symbols['URFDLB'.indexOf(face)]);
const STATE = String(scrambled(3));
const COLORS = recolor(STATE, 'WRGYOB');
const cells = (text, length) =>
  text.match(new RegExp(`.{${length}}`, 'g')).map((row) => [...row].join(','));
const table = (header, rows, labelOf) =>
  [header, ...rows.map((row, at) => `${labelOf(at)},${row}`)].join('\r\n');

test.each([2, 3, 4, 5])('reads the net of size %i with its lines run together', (size) => {
  const rows = scrambled(size).format('net').replace(/\s/g, '');
  expect(String(Cube.from(rows))).toBe(String(scrambled(size)));
  expect(String(Cube.from(recolor(rows, 'WRGYOB')))).toBe(String(scrambled(size)));
});

test.each(
  Object.entries({
    'two letters': recolor(STATE, ['Wh ', 'Re ', 'Gn ', 'Yl ', 'Og ', 'Bl ']),
    'three letters': recolor(STATE, ['wht,', 'red,', 'grn,', 'yel,', 'org,', 'blu,']),
    'a title': `My cube, 3 May\n\n${COLORS}`,
    'a title over a net': `Scrambled state:\n${scrambled(3).format('net')}`,
    'a title on the same line': `Cube state: ${STATE}`,
    'a column of face letters': table(
      'face,1,2,3,4,5,6,7,8,9',
      cells(COLORS, 9),
      (at) => 'URFDLB'[at],
    ),
    'a column of face letters, before more': table(
      '',
      cells(STATE, 9),
      (at) => `"${'URFDLB'[at]}"`,
    ),
    'a column of numbers': table(',0,1,2,3,4,5,6,7,8', cells(recolor(STATE, '012345'), 9), String),
    'a column of numbered names': table('', cells(COLORS, 9), (at) => `Face ${at + 1}`),
    'a line for each row': table(
      'side,a,b,c',
      cells(COLORS, 3),
      (at) => 'URFDLB'[Math.floor(at / 3)] + ((at % 3) + 1),
    ),
    'a column for each sticker': `${Array.from(STATE, (_, at) => 'URFDLB'[Math.floor(at / 9)] + ((at % 9) + 1))}\n${[...STATE]}`,
  }),
)('reads a state with %s', (_, text) => {
  expect(String(Cube.from(text))).toBe(STATE);
});

test('takes the faces of a label column in its own order', () => {
  const rows = cells(COLORS, 9).reverse();
  expect(String(Cube.from(table('', rows, (at) => 'BLDFRU'[at])))).toBe(STATE);
});

test('takes no mistyped line for a title', () => {
  const text = cells(STATE, 9).join('\n').replace(/^.,./, 'X,X');
  expect(thrownBy(() => Cube.from(text))).toMatchObject({ offset: 0, text: 'X' });
});

test.each([
  ['UR UB UL UF DF DR DB DL FR FL BR BL URB UBL ULF UFR DRF DFL DLB DBR', 'U'],
  ['UF FR UB UL DF BR DB DL DR FL UR BL FDR FRU UBL ULF BRD DFL DLB BUR', 'R'],
  ['uf ur ub ul df dr db dl fr fl br bl ufr urb ubl ulf drf dfl dlb dbr u l f r b d', ''],
])("reads Reid's %s as %j", (text, moves) => {
  expect(String(Cube.from(text))).toBe(String(Cube.solved().apply(moves)));
});

test('names no face order where several fit', () => {
  const faces = String(Cube.solved().apply('M2 E2 S2 U2 D2')).match(/.{9}/g);
  const advised = ['ULFRBD', 'UFRBLD', 'UDFBLR', 'FRBLUD', 'RLUDFB'].map((order) => {
    const text = Array.from(order, (face) => faces['URFDLB'.indexOf(face)]).join('');
    const { suggestion = order } = thrownBy(() => Cube.from(text).validate());
    return suggestion.includes(order);
  });
  expect(advised).not.toContain(false);
});
