import { describe, expect, it } from 'vitest';
import { loadPuzzle } from '../../api/load-puzzle.js';
import { scramble } from '../../api/scramble.js';
import { formatMessage } from '../../core/message-format.js';
import { modelOf } from '../../core/puzzle.js';
import { BLANK } from '../../geometry/shape.js';
import { loadKit } from '../../registry/puzzles.js';
import { seededRandom } from '../../util/random.js';
import { adviceOn } from './advice.js';
import { colorsOf, withStrokes } from './editing.js';
import { messages } from './messages.js';
import { verdictOf } from './verdict.js';

/** A scrambled puzzle as it would be painted, in a random colour scheme. */
async function painted(puzzle, size, seed) {
  const random = seededRandom(`${puzzle} ${size} ${seed}`);
  const { editor } = await loadKit(puzzle);
  const moves = await scramble({ puzzle, size, seed, length: 60 });
  const usual = (await loadPuzzle(puzzle, { size })).solved().apply(moves);
  const unused = [...modelOf(usual).shape.palette.keys()];
  const scheme = [...unused].map(() => unused.splice(random(unused.length), 1)[0]);
  const strokes = Array.from(colorsOf(usual), (color, sticker) => [sticker, scheme[color]]);
  return { editor, position: withStrokes(editor, usual, strokes), random, faces: scheme.length };
}

describe.each([
  ['cube', 2],
  ['cube', 3],
  ['cube', 4],
  ['pyraminx', undefined],
  ['skewb', undefined],
  ['megaminx', undefined],
  ['fto', undefined],
])('a %s of size %s, in any colour scheme', (puzzle, size) => {
  const each = async (check) => {
    for (const seed of [1, 2, 3, 4]) check(await painted(puzzle, size, seed));
  };

  it('can be solved', () =>
    each(({ editor, position }) => expect(adviceOn(editor, position).kind).toBe('ready')));

  it('is written and read in the colours that were painted', async () => {
    const { editor, position } = await painted(puzzle, size, 0);
    const swatches = [...modelOf(position).shape.palette.keys()];
    const read = (await loadKit(puzzle)).read(editor.write(editor.inOwnScheme(position, swatches)));
    read.validate();
    const shown = modelOf(read).shape.recolor(read) ?? swatches;
    expect(colorsOf(read).map((color) => shown[color])).toEqual(colorsOf(position));
  });

  it('has a wrong sticker outlined', () =>
    each(({ editor, position, random, faces }) => {
      const sticker = random(colorsOf(position).length);
      const color = colorsOf(position)[sticker];
      const slip = editor.paint(position, sticker, (color + 1 + random(faces - 1)) % faces);
      const { outlined, offer } = adviceOn(editor, slip);
      expect(outlined).toContain(sticker);
      if (offer.length > 0) expect(offer).toEqual([[sticker, color]]);
    }));

  it('is offered only right colours for its blanks', () =>
    each(({ editor, position, random }) => {
      const colors = colorsOf(position);
      const [corner] = editor.orbits(position)[0].slots;
      const blanks = [corner[0], random(colors.length), random(colors.length)];
      const unfinished = withStrokes(
        editor,
        position,
        blanks.map((sticker) => [sticker, BLANK]),
      );
      const { offer } = adviceOn(editor, unfinished);
      expect(offer.length).toBeGreaterThan(0);
      expect(offer).toEqual(offer.map(([sticker]) => [sticker, colors[sticker]]));
    }));
});

describe('a cube that was put together wrongly', () => {
  const NAMES = ['white', 'red', 'green', 'yellow', 'orange', 'blue'];
  const t = (id, values) => formatMessage(messages[id], values);

  async function adviceAfter(strokes, moves = '') {
    const { editor, model } = await loadKit('cube');
    const position = withStrokes(editor, model().solved(), strokes).apply(moves);
    const advice = adviceOn(editor, position);
    withStrokes(editor, position, advice.offer).validate();
    return verdictOf(advice, position, NAMES, t);
  }

  // Seen from outside, white has gone clockwise from the top to the right face.
  const CLOCKWISE = [
    [9, 0],
    [20, 1],
    [8, 2],
  ];

  it('is mended at the corner that looks wrong', async () => {
    expect(await adviceAfter(CLOCKWISE, 'x2')).toMatch(
      /\(\w+, \w+ and \w+\) anticlockwise by hand/,
    );
    expect(await adviceAfter(CLOCKWISE, 'x2')).toMatch(/(?=.*white)(?=.*red)(?=.*green)/);
  });

  it('is mended at any corner when it is scrambled', async () => {
    expect(await adviceAfter(CLOCKWISE, "R U F2 L' D B R2 U'")).toMatch(/\) anticlockwise/);
  });

  it('has its flipped edge named', async () => {
    expect(
      await adviceAfter([
        [7, 2],
        [19, 0],
      ]),
    ).toContain('(green and white) and put it back');
  });

  it('has its swapped pair named', async () => {
    expect(
      await adviceAfter([
        [10, 2],
        [19, 1],
      ]),
    ).toContain('(white and green; white and red)');
  });

  it('speaks of a wrong count in colours', async () => {
    expect(await adviceAfter([[37, 1]], "R U F2 L' D B")).toBe(
      'There are 10 red and 8 orange, but each colour needs 9. Should the outlined sticker be orange?',
    );
  });
});
