import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import c3cubeCases from '../../../../test/cases/c3cube.json';
import dfavaCases from '../../../../test/cases/dfava.json';
import stateCases from '../../../../test/cases/states.json';
import { CubeError } from '../../../core/errors.js';
import { Cube } from '../index.js';

const after = (size, moves) => String(Cube.solved(size).apply(moves));
const read = (text, options) => String(Cube.from(text, options));
const recolor = (text, symbols) =>
  text.replace(/[URFDLB]/g, (face) => symbols['URFDLB'.indexOf(face)]);
const shown = (cube) =>
  recolor(
    String(cube),
    cube.scheme.map((swatch) => 'WRGYOB'[swatch]),
  );
const groups = (text, length) => text.match(new RegExp(`.{1,${length}}`, 'g'));
const facesOf = (text) =>
  Object.fromEntries(groups(text, text.length / 6).map((face, at) => ['URFDLB'[at], face]));
const inOrder = (text, order) => Array.from(order, (face) => facesOf(text)[face]).join('');

function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  return undefined;
}

const SCRAMBLE = "R U F' D2 L B' U R2 D' F L2 B";
const STATE = after(3, SCRAMBLE);
const NET = Cube.from(STATE).format('net');

/** Each band is its indentation and its faces; a small letter is a face upside down. */
function drawn(...bands) {
  const rowsOf = (face) =>
    groups(face === 'b' ? [...facesOf(STATE).B].reverse().join('') : facesOf(STATE)[face], 3);
  return bands
    .flatMap((band) =>
      [0, 1, 2].map((row) =>
        Array.from(band, (face) => (face === ' ' ? '   ' : rowsOf(face)[row])).join(' '),
      ),
    )
    .join('\n');
}

describe('the cases', () => {
  test.each(stateCases)('$note $error', ({ size, input, faceOrder, means, code, reason }) => {
    if (means !== undefined) expect(read(input, { faceOrder })).toBe(after(size, means));
    const error = errorOf(() => Cube.from(input, { faceOrder }).validate());
    expect([error?.code, error?.reason]).toEqual([code, reason]);
  });

  test.each(dfavaCases)('dfava’s net of $size: $moves', ({ net, facelets }) => {
    expect(read(net)).toBe(facelets);
    expect(read(net.replace(/ +\r/g, '').trim())).toBe(facelets);
    expect(shown(Cube.from(net))).toBe(recolor(facelets, 'YOGWRB'));
  });

  test.each(c3cubeCases)('C3Cube’s status of $size: $xyz', ({ status, facelets }) => {
    expect(read(status)).toBe(facelets);
    expect(read(`\ufeff${JSON.stringify(JSON.parse(status), null, '\t')}\r\n`)).toBe(facelets);
    expect(shown(Cube.from(status))).toBe(recolor(facelets, 'BYRGWO'));
  });
});

test.each(
  Object.entries({
    'a BOM and CRLF': `\ufeff${groups(STATE, 9).join('\r\n')}\r\n`,
    'full-width forms': groups(STATE, 9)
      .join('\u3000')
      .replace(/\w/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0)),
    'invisible characters': groups(STATE, 5).join('\u200b'),
    'a JSON array': JSON.stringify([...STATE]),
    'a Python list': `['${groups(STATE, 9).join("', '")}']`,
    'slashes and dashes': groups(STATE, 9)
      .map((face) => groups(face, 3).join('-'))
      .join('/'),
    'a row on each line': groups(STATE, 3).join('\n'),
    'wrapped lines': groups(STATE, 10).join('\n'),
    'two faces on a line': groups(STATE, 18).join('\n'),
    comments: `# my cube\n${STATE} // from Monday`,
    'digits from 0': recolor(STATE, '012345'),
    'digits from 1, in any order': [...recolor(STATE, '531246')].join(','),
    'a spreadsheet’s digits': `sep=;\n${[...recolor(STATE, '123456')].join('.0;')}.0`,
    'a terminal’s colours': NET.replace(/\w/g, '\x1b[1;32m$&\x1b[0m'),
    'colour names': recolor([...STATE].join(' '), [
      'White',
      'red',
      'green',
      'YELLOW',
      'orange',
      'blue',
    ]),
    'coloured squares': recolor(NET, ['⬜\ufe0f', '🟥', '🟩', '🟨', '🟧', '🟦']),
    'labelled faces': Array.from('FBUDLR', (face) => `${face}: ${facesOf(STATE)[face]}`).join('\n'),
    'named faces': Object.entries({
      Top: 'U',
      Bottom: 'D',
      Left: 'L',
      Right: 'R',
      Front: 'F',
      Back: 'B',
    })
      .map(
        ([name, face]) =>
          `${name}\n${groups(recolor(facesOf(STATE)[face], 'YOGWRB'), 3).join('\n')}`,
      )
      .join('\n\n'),
    'a JSON object': JSON.stringify(facesOf(STATE)),
    'a net without its indentation': NET.replace(/^ +/gm, ''),
    'a net from a spreadsheet': NET.replace(/^ +/gm, ',,,')
      .replaceAll(' ', '')
      .replace(/\w/g, '$&,'),
    'a boxed net': `+---+\n${NET.replace(/\w+/g, '|$&|').replaceAll('\n', '\n+---+\n')}`,
    'a net in a code fence': `\`\`\`text\n${NET}\n\`\`\``,
    'a net that starts at F': drawn('U', 'FRBL', 'D'),
    'a net that starts at B': drawn('  U', 'BLFR', '  D'),
    'an upright net': drawn(' U', 'LFR', ' D', ' b'),
    'an upright net from B': drawn(' b', ' U', 'LFR', ' D'),
    'faces side by side': drawn('URFDLB'),
    'faces in two bands': drawn('URF', 'DLB'),
  }),
)('reads %s', (_, text) => expect(read(text)).toBe(STATE));

describe('colours', () => {
  const schemes = fc.shuffledSubarray([...'WRGYOB'], { minLength: 6 });
  const sizes = fc.integer({ min: 2, max: 6 });

  test('in any scheme give a legal cube that shows them as typed', () => {
    const property = fc.property(sizes, schemes, (size, scheme) => {
      const typed = recolor(after(size, `${SCRAMBLE} 2R U 2F`), scheme);
      const cube = Cube.from(typed);
      cube.validate();
      expect(shown(cube)).toBe(typed);
      expect(cube.apply(`(${SCRAMBLE} 2R U 2F)'`).isSolved).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('are shown as typed, whatever else is wrong', () => {
    const texts = fc
      .constantFrom(24, 54, 96)
      .chain((length) =>
        fc.string({ unit: fc.constantFrom(...'WRGYOB?'), minLength: length, maxLength: length }),
      );
    fc.assert(
      fc.property(texts, (typed) => shown(Cube.from(typed)) === typed),
      { seed: 2, numRuns: 40 },
    );
  });

  test.each([2, 4, 6])(
    'on a scrambled even cube of size %i put white on U and green on F',
    (size) => {
      const state = after(size, `${SCRAMBLE} 2R U 2F`);
      for (const scheme of ['WRGYOB', 'WRGBOY', '012345', '123456']) {
        expect(read(recolor(state, scheme))).toBe(state);
      }
    },
  );

  test('on a nearly solved even cube follow most of the stickers', () => {
    expect(read(recolor(after(4, 'R U'), 'YBOWGR'))).toBe(after(4, 'R U'));
  });

  test.each([3, 4])('keep their meaning around blanks and slips on size %i', (size) => {
    const state = after(size, SCRAMBLE);
    const partBlank = state.replace(/./g, (face, at) => (at % 3 === 1 ? '?' : face));
    const slip = (state[0] === 'F' ? 'D' : 'F') + state.slice(1);
    for (const each of [partBlank, slip]) expect(read(recolor(each, 'WRGBOY'))).toBe(each);
  });

  test('are not invented for face letters or digits', () => {
    expect(Cube.from(NET).scheme).toBeUndefined();
    expect(Cube.from(recolor(STATE, '012345')).scheme).toBeUndefined();
  });
});

describe('face order', () => {
  test.each(['UUFDLB', 'URFDL', 'URFDLBU', 'WRGYOB', 7])('%s is an invalid option', (faceOrder) => {
    expect(errorOf(() => read(STATE, { faceOrder })).code).toBe('invalid-option');
  });

  test('is read loosely, and does not move the faces of a net', () => {
    expect(read(inOrder(STATE, 'FBUDLR'), { faceOrder: 'f b u d l r' })).toBe(STATE);
    expect(read(NET, { faceOrder: 'FBUDLR' })).toBe(STATE);
  });

  test.each([2, 3, 4, 5])('is named when only another makes size %i legal', (size) => {
    for (const symbols of ['URFDLB', 'YOGWRB']) {
      for (const [written, faceOrder] of [['ULFRBD'], ['UDFBLR'], ['URFDLB', 'ULFRBD']]) {
        const text = recolor(inOrder(after(size, SCRAMBLE), written), symbols);
        const error = errorOf(() => Cube.from(text, { faceOrder }).validate());
        expect(error).toMatchObject({ code: 'unsolvable', reason: 'pieces' });
        expect(error.message).toContain(written);
      }
    }
  });
});

describe('refuses', () => {
  const vectors = Cube.solved(2).format('vectors');
  const status = Cube.solved(2).format('c3cube');
  const shortRow = NET.replace(/\w\n/, '\n');

  test.each([
    ['a letter that is no sticker', `\ufeff${STATE.slice(0, 7)}X${STATE.slice(8)}`, 8, 'X'],
    ['a colour among faces', `${STATE.slice(0, 53)}w`, 53, 'w'],
    ['a seventh digit', `${recolor(STATE, '012345').slice(0, 53)}6`, 53, '6'],
    ['-1 for a blank', `-1 ${[...recolor(STATE, '012345').slice(1)].join(' ')}`, 0, '-1'],
    ['24 moves', "R U R' U' ".repeat(6), 5, "'"],
    ['dots for blanks', STATE.slice(0, 24) + '.'.repeat(30), 24, '.'],
    ['a short row in a net', shortRow, 4, STATE.slice(0, 2)],
    ['a short row made up for later', `${shortRow}U`, 4, STATE.slice(0, 2)],
    [
      'a face that runs into the next',
      `${STATE.slice(0, 8)} ${STATE.slice(8, 18)} ${groups(STATE.slice(18), 9).join(' ')}`,
      0,
      STATE.slice(0, 8),
    ],
    ['D out of line with U', drawn(' U', 'LFRB', '  D'), 80, facesOf(STATE).D.slice(0, 3)],
    ['a spreadsheet’s error', `#REF! ${STATE.slice(1)}`, 0, '#'],
    ['markup', '<b>', 0, '<'],
    ['a colour that faces inward', vectors.replace('-4', '4'), 1, '{[-1 -1 -1] [4 -6 -2]}'],
    ['a seventh colour', vectors.replace('-4', '-7'), 1, '{[-1 -1 -1] [-7 -6 -2]}'],
    ['a vector of two', vectors.replace('-1 ', ''), 1, '{[-1 -1] [-4 -6 -2]}'],
    [
      'two pieces in one place',
      vectors.replace('[-1 -1 1] [-4 -6 5]', '[-1 -1 -1] [-4 -6 -5]'),
      25,
      '{[-1 -1 -1] [-4 -6 -5]}',
    ],
  ])('%s, and points at it', (_, input, offset, text) => {
    expect(errorOf(() => read(input))).toMatchObject({
      code: 'invalid-state',
      offset,
      text,
      suggestion: expect.any(String),
    });
  });

  test.each([
    ['nothing', '', /no stickers/],
    ['a missing sticker', STATE.slice(1), /53 stickers.*54/],
    ['a 1x1', 'URFDLB', /6 stickers/],
    ['what is not text', 42, /Expected text/],
    ['UTF-16', [...STATE].join('\0'), /UTF-8/],
    ['a missing piece', vectors.replace(/\{.*?\}/, ''), /7 visible pieces/],
    ['a cut status', status.slice(0, -9), /JSON/],
    ['a status of another order', status.replace('"order":2', '"order":3'), /order/],
    ['a status with an unknown colour', status.replace('"O"', '"P"'), /pieces\[0\]/],
  ])('%s', (_, input, message) => {
    expect(errorOf(() => read(input))).toMatchObject({
      code: 'invalid-state',
      message: expect.stringMatching(message),
    });
  });

  test('what is too large', () => {
    for (const text of ['U'.repeat(6 * 1001 ** 2), ' '.repeat(2 ** 26 + 1), '{"order":1001}']) {
      expect(errorOf(() => read(text)).code).toBe('too-large');
    }
  });
});

test('damaged text gives a cube or a CubeError that points into it', () => {
  const cube = Cube.from(STATE);
  const samples = [
    STATE,
    NET,
    dfavaCases[2].net,
    JSON.stringify(facesOf(STATE)),
    cube.format('vectors'),
    cube.format('c3cube'),
  ];
  const insertion = fc.oneof(
    fc.constantFrom('', '\n', ' ', '?', '0', '-', '"', 'null', '[', '}', 'U', 'w', '\u200b'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), insertion), { maxLength: 3 });
  const property = fc.property(fc.constantFrom(...samples), edits, (sample, changes) => {
    const text = changes.reduce(
      (so, [at, cut, put]) => so.slice(0, at % so.length) + put + so.slice((at % so.length) + cut),
      sample,
    );
    const error = errorOf(() => Cube.from(text).validate());
    if (error) expect(error).toBeInstanceOf(CubeError);
    if (error?.offset !== undefined) expect(text.startsWith(error.text, error.offset)).toBe(true);
  });
  fc.assert(property, { seed: 3, numRuns: 1500 });
});
