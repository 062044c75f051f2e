import { describe, expect, it } from 'vitest';
import { thrownBy } from '../../../test/support/thrown.js';
import { loadPuzzle } from '../../api/load-puzzle.js';
import { modelOf } from '../../core/puzzle.js';
import { Cube } from '../../puzzles/cube/index.js';
import { toSVG } from '../svg/to-svg.js';
import { readArrows, readAttitude, readLabels, readPieceMask } from './index.js';

const cube = (size = 3) => modelOf(Cube.solved(size));
const solved = async (id) => (await loadPuzzle(id)).solved();
const textsIn = (markup) =>
  Array.from(markup.matchAll(/<text [^>]*>([^<]*)</g), ([, text]) => text);

describe('a mask of pieces', () => {
  it('lets later entries win, and numbers each colour once', () => {
    const mask = readPieceMask('*:x U*:- UFR:h DF:#f0f, DB:rgb(0, 0, 0) D:#f0f UB:d UB', cube());
    expect(mask.join('').match(/.{9}/g)).toEqual([
      '000000003',
      '300222222',
      '003222242',
      '242242252',
      '000222222',
      '000222252',
    ]);
    expect(mask.tints).toEqual(['#f0f', 'rgb(0, 0, 0)']);
  });

  it('carries a colour with its piece', () => {
    const markup = toSVG(Cube.solved(3).apply('F'), { view: 'net', mask: 'UF:teal' });
    const corners = markup.match(/M[\d.]+ [\d.]+(?=[^"]*" fill="teal")/g);
    // The left of R's middle row, and the right of F's.
    expect(corners).toEqual(['M6.53 4.407', 'M5.29 4.407']);
  });

  it.each([
    ['UD:x', 'invalid-option'],
    ['UF:q', 'invalid-option'],
    ['UF:', 'invalid-option'],
    ['UF:url(#a)', 'invalid-option'],
    [Array.from({ length: 33 }, (_, at) => `U:#${100 + at}`).join(' '), 'too-large'],
  ])('refuses %s', (mask, code) => {
    expect(thrownBy(() => readPieceMask(mask, cube())).code).toBe(code);
  });
});

describe('arrows', () => {
  it("are read in VisualCube's syntax, beside next and none", () => {
    expect(
      readArrows('next U0U2,R6R2R0-s8-i5-yellow, F0B8-ff0000 U1U7-s,D0D1-rgb(1, 2, 3)', cube()),
    ).toEqual({
      next: true,
      hidesOwn: false,
      list: [
        { from: 0, to: 2, scale: 1, influence: 1 },
        { from: 15, to: 11, via: 9, scale: 0.8, influence: 0.5, color: 'yellow' },
        { from: 18, to: 53, scale: 1, influence: 1, color: '#ff0000' },
        { from: 1, to: 7, scale: 1, influence: 1, color: 'silver' },
        { from: 27, to: 28, scale: 1, influence: 1, color: 'rgb(1, 2, 3)' },
      ],
    });
    expect(readArrows(' ', cube())).toBeUndefined();
  });

  it('count the stickers of any face', async () => {
    expect(readArrows('U15R10', cube(4)).list).toMatchObject([{ from: 15, to: 26 }]);
    expect(readArrows('U0BR10', modelOf(await solved('megaminx'))).list).toMatchObject([
      { to: 43 },
    ]);
  });

  it.each(['U0', 'U0U9', 'X0U1', 'U0U0', 'U0U1U2U3', 'U0U1-q', 'U0U1-s999', 'nxt'])(
    'refuse %s, and say where it is',
    (text) => {
      expect(thrownBy(() => readArrows(`U0U2,${text}`, cube()))).toMatchObject({
        code: 'invalid-option',
        offset: 5,
        text,
      });
    },
  );

  it("hide a last layer's own with none", () => {
    const hasArrows = (arrows) =>
      toSVG(Cube.solved(3).apply('M2 U M2 U2 M2 U M2'), { view: 'last-layer', arrows }).includes(
        '#111',
      );
    expect([undefined, 'none', 'none U0U2'].map(hasArrows)).toEqual([true, false, true]);
  });

  it.each(['U0U2-s0', 'U0U2U0', 'U0U2U1-i0', 'U4D4', 'U0U1-s100', 'U0U2U8-i100'])(
    'draw no broken path for %s',
    (arrows) => {
      for (const options of [{ camera: '0 90' }, { view: 'net' }, { view: 'last-layer' }]) {
        expect(toSVG(Cube.solved(3), { arrows, ...options })).not.toMatch(/NaN|Infinity/);
      }
    },
  );
});

describe('labels', () => {
  const lettering = (size) =>
    Array.from(readLabels('speffz', cube(size)).texts.values(), (text) => text || '.').join('');

  it('follow Speffz', () => {
    expect(lettering(3).match(/.{9}/g).join(' ')).toBe(
      'AABD.BDCC MMNP.NPOO IIJL.JLKK UUVX.VXWW EEFH.FHGG QQRT.RTSS',
    );
    expect(lettering(4).slice(0, 16).match(/.{4}/g).join(' ')).toBe('A.AB DAB. .DCB DC.C');
  });

  it("pick a sticker by its name's first letter, and win over Speffz", () => {
    expect([...readLabels('UF:A,FU:★ RUF:"a b, c"', cube()).texts]).toEqual([
      [7, 'A'],
      [19, '★'],
      [9, 'a b, c'],
    ]);
    expect(readLabels('UF:! speffz', cube()).texts.get(7)).toBe('!');
  });

  it('stay text in markup', () => {
    const markup = toSVG(Cube.solved(3), {
      labels: 'U:"</text><script>a&b</script>" F:\u0000\ud800',
    });
    expect(textsIn(markup)).toEqual([
      '&#60;/text&#62;&#60;script&#62;a&#38;b&#60;/script&#62;',
      '  ',
    ]);
  });

  it('give the initial of the colour that shows, and none that a mask hides', async () => {
    const initials = (position, options) =>
      textsIn(toSVG(position, { labels: 'colors', view: 'net', ...options }));
    expect(initials(Cube.solved(3), { orientation: 'z2', mask: '*:x U:- R:d F:red' })).toEqual([
      'Y',
      'O',
    ]);
    expect(new Set(initials(await solved('megaminx'))).size).toBe(12);
  });

  it('refuse what cannot be shown', async () => {
    const codeOf = (text, model = cube()) => thrownBy(() => readLabels(text, model)).code;
    expect(['UF', 'UD:A', 'face'].map((text) => codeOf(text))).toEqual(
      Array(3).fill('invalid-option'),
    );
    expect(['colors', 'speffz', '*:a'].map((text) => codeOf(text, cube(17)))).toEqual(
      Array(3).fill('too-large'),
    );
    expect(codeOf('speffz', modelOf(await solved('skewb')))).toBe('unsupported');
  });

  it.each([
    ['pyraminx', 4],
    ['skewb', 6],
    ['megaminx', 12],
    ['fto', 8],
    ['square1', 2],
    ['clock', 0],
  ])('name the faces in the net of a %s', async (id, count) => {
    expect(new Set(textsIn(toSVG(await solved(id), { labels: 'faces', view: 'net' }))).size).toBe(
      count,
    );
  });
});

it('reads an attitude of any length, and refuses what is no rotation', () => {
  expect(readAttitude(Float32Array.of(0, 3, 0, 4))).toEqual([0, 0.6, 0, 0.8]);
  for (const bad of [
    [0, 0, 0, 0],
    [0, 0, 1],
    [NaN, 0, 0, 1],
    ['0', 0, 0, 1],
    { x: 0, w: 1 },
    '0001',
  ]) {
    expect(thrownBy(() => readAttitude(bad)).code).toBe('invalid-option');
  }
});
