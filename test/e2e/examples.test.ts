import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { launchChrome } from '../../scripts/chrome.mjs';
import { serveDemo } from '../../scripts/serve-demo.mjs';
import { Cube, loadPuzzle } from '../../src/entries/core.js';
import { gzipBytes } from '../support/site.js';
import { cubesReady, scrollsSideways, watchErrors } from '../support/visit.js';

const { invert, expand } = await loadPuzzle('cube');
const SOLVED = Cube.solved(3);
const TOP_TURNS = ['', 'U', 'U2', "U'"];
const FACES = ['RL', 'UD', 'FB'];

const sourceOf = (name) => readFileSync(`demo/examples/${name}.html`, 'utf8');
const allOf = (text, pattern) =>
  Array.from(text.matchAll(pattern), ([, found]) => found.replace(/ *\n */g, '\n').trim());
const attributes = (text, name) => allOf(text, new RegExp(`\\s${name}="([^"]*)"`, 'g'));
const codes = (text) =>
  allOf(text, /<code\s*>([^<]*)<\/code/g).map((code) => code.replaceAll('\n', ' '));
const caseOf = (alg) => SOLVED.apply(invert(alg));

/** Each place, such as `UFR`, with the centres that its stickers match, in the same order. */
function piecesOf(cube) {
  const letters = String(cube);
  const faceOfColor = (color) => [...'URFDLB'].find((_, at) => letters[9 * at + 4] === color);
  const entries = cube.pieces().map(({ position, colors }) => {
    const axes = [1, 2, 0].filter((axis) => position[axis] !== 0);
    const place = axes.map((axis) => FACES[axis][position[axis] > 0 ? 0 : 1]);
    return [place.join(''), axes.map((axis) => faceOfColor(colors[axis])).join('')];
  });
  return Object.fromEntries(entries);
}

const placesWhere = (cube, test) =>
  Object.entries(piecesOf(cube))
    .flatMap(([place, piece]) => (test(place, piece) ? [place] : []))
    .sort();
const unsolved = (cube, pattern = /./) =>
  placesWhere(cube, (place, piece) => pattern.test(place) && piece !== place);
const notFacingUp = (cube, pattern = /^U/) =>
  placesWhere(cube, (place, piece) => pattern.test(place) && piece[0] !== 'U');
const misplaced = (cube) =>
  placesWhere(cube, (place, piece) => [...piece].some((face) => !place.includes(face)));

const CROSS = /^D.$/;
const FIRST_LAYER = /^D/;
const TWO_LAYERS = /^[^U]/;
const TOP_EDGES = /^U.$/;

describe('the PLL sheet’s algorithms', () => {
  const source = sourceOf('pll');
  const algs = attributes(source, 'alg');

  test('are printed as they are drawn, and only permute the last layer', () => {
    expect(codes(source)).toEqual(algs);
    for (const cube of algs.map(caseOf)) {
      expect([...unsolved(cube, TWO_LAYERS), ...notFacingUp(cube)]).toEqual([]);
    }
  });

  test('are 21 distinct cases, which with the solved one cover all 288 permutations', () => {
    const classOf = (alg) =>
      TOP_TURNS.flatMap((before) =>
        TOP_TURNS.map((after) => String(caseOf(`${before} ${alg} ${after}`))),
      );
    const classes = ['', ...algs].map(classOf);
    expect(new Set(classes.map((states) => states.sort()[0])).size).toBe(22);
    expect(new Set(classes.flat()).size).toBe(288);
    expect(algs).toHaveLength(21);
  });

  test.each([
    ['Edges only', /^0 corners/],
    ['Corners only', / 0 edges/],
    ['Adjacent corners swap', /^2 corners \((UBL UBR|UFL UFR|UBL UFL|UBR UFR)\), 2 edges/],
    ['Diagonal corners swap', /^2 corners \((UBL UFR|UBR UFL)\), 2 edges/],
    ['Three corners and three edges', /^3 corners.* 3 edges/],
  ])('under “%s” do that', (heading, pattern) => {
    const section = source.split('<section>').find((text) => text.includes(heading));
    expect.hasAssertions();
    for (const cube of attributes(section, 'alg').map(caseOf)) {
      const [corners, edges] = [unsolved(cube, /.../), unsolved(cube, TOP_EDGES)];
      const summary = `${corners.length} corners (${corners.join(' ')}), ${edges.length} edges`;
      expect(summary).toMatch(pattern);
    }
  });
});

describe('the lesson', () => {
  const steps = sourceOf('lesson')
    .split('<section')
    .slice(1)
    .map((text) => {
      const [alg] = attributes(text, 'alg');
      return { alg, text, start: caseOf(alg), quoted: codes(text) };
    });
  const [cross, corner, edge, topCross, topEdges, placing, twisting] = steps;

  test('1: takes an edge down, whichever way its white faces', () => {
    expect(unsolved(cross.start, CROSS)).toEqual(['DF']);
    expect(piecesOf(cross.start).UF).toBe('FD');
    expect(piecesOf(caseOf(cross.quoted[0])).UF).toBe('DF');
  });

  test('2: takes a corner with white on top down in three goes, and lifts one out in one', () => {
    expect(unsolved(corner.start, FIRST_LAYER)).toEqual(['DFR']);
    expect(piecesOf(corner.start).UFR).toBe('DRF');
    expect(corner.alg).toBe(`(${corner.quoted[0]})3`);
    expect(piecesOf(SOLVED.apply(corner.quoted[0])).UFR).toContain('D');
  });

  test('3: takes the front edge down to the right, or mirrored to the left', () => {
    const mirrored = caseOf(edge.quoted[0]);
    expect([unsolved(edge.start, TWO_LAYERS), piecesOf(edge.start).UF]).toEqual([['FR'], 'RF']);
    expect([unsolved(mirrored, TWO_LAYERS), piecesOf(mirrored).UF]).toEqual([['FL'], 'LF']);
  });

  test('4: turns a line into a cross, an L at the back left into a line, and a dot into an L', () => {
    const { start, alg } = topCross;
    expect(unsolved(start, TWO_LAYERS)).toEqual([]);
    expect(notFacingUp(start, TOP_EDGES)).toEqual(['UB', 'UF']);
    expect(notFacingUp(caseOf(`${alg} ${alg}`), TOP_EDGES)).toEqual(['UF', 'UR']);
    expect(notFacingUp(caseOf(`${alg} U2 ${alg} ${alg}`), TOP_EDGES)).toHaveLength(4);
  });

  test('5: swaps the front and left edges', () => {
    expect(unsolved(topEdges.start, /^([^U]|U.$)/)).toEqual(['UF', 'UL']);
    expect(notFacingUp(topEdges.start, TOP_EDGES)).toEqual([]);
  });

  test('5: turns two opposite wrong edges into neighbours, from any side', () => {
    expect(topEdges.text).toContain('opposite');
    const opposite = caseOf("R U R' U' R' F R2 U' R' U' R U R' F'");
    expect(unsolved(opposite, TOP_EDGES)).toEqual(['UL', 'UR']);
    for (const side of ['', 'y', 'y2', "y'"]) {
      const wrongEdges = TOP_TURNS.map((turn) =>
        unsolved(opposite.apply(`${side} ${topEdges.alg} ${turn}`), TOP_EDGES).join(),
      );
      expect(wrongEdges).toContainEqual(expect.stringMatching(/^U[BF],U[LR]$/));
    }
  });

  test('6: cycles the corners other than the front right one', () => {
    expect(misplaced(placing.start)).toEqual(['UBL', 'UBR', 'UFL']);
    expect(unsolved(placing.start, /^([^U]|U.$)/)).toEqual([]);
  });

  test('7: twists one corner at a time, and the lower layers come back', () => {
    const { start, alg, quoted } = twisting;
    expect([misplaced(start), unsolved(start)]).toEqual([[], ['UBR', 'UFR']]);
    expect(alg).toBe(`(${quoted[0]})2 U (${quoted[0]})4 U'`);
    const halfway = start.apply(`(${quoted[0]})2`);
    expect(notFacingUp(halfway)).toEqual(['UBR']);
    expect(unsolved(halfway, TWO_LAYERS)).not.toEqual([]);
  });
});

test('each line of the reconstruction does what its comment says', () => {
  const source = sourceOf('reconstruction');
  const [scramble] = attributes(source, 'scramble');
  expect(codes(source)).toEqual([scramble]);
  const pair = (slot) => (cube) => unsolved(cube, new RegExp(`^D?${slot}$`)).length === 0;
  const goals = {
    'Inspection: white goes down': (cube) => String(cube)[31] === 'U',
    Cross: (cube) => unsolved(cube, CROSS).length === 0,
    'Pair, front right': pair('FR'),
    'Pair, front left': pair('FL'),
    'Pair, back right': pair('BR'),
    'Pair, back left': pair('BL'),
    'OLL: the T shape': (cube) => notFacingUp(cube).length === 0,
    'PLL: T': (cube) => TOP_TURNS.some((turn) => cube.apply(turn).isSolved),
    'Align the top': (cube) => cube.isSolved,
  };
  const lines = attributes(source, 'alg')[0].split('\n');
  const comments = lines.map((line) => line.split(' // ')[1]);
  expect(comments).toEqual(Object.keys(goals));
  let cube = SOLVED.apply(scramble);
  for (const [at, line] of lines.entries()) {
    cube = cube.apply(line);
    const reached = comments.filter((comment) => goals[comment](cube));
    expect(reached).toEqual(comments.slice(0, at + 1));
  }
});

describe('in a browser', () => {
  let browser, demo, page, errors;

  async function visit(name) {
    await page.goto(`${demo.site.origin}/examples/${name}.html`);
    await cubesReady(page);
  }

  beforeAll(async () => {
    [browser, demo] = await Promise.all([launchChrome(), serveDemo()]);
    page = await browser.newPage();
    errors = watchErrors(page);
    await page.setViewport({ width: 320, height: 640 });
    await page.evaluateOnNewDocument(() => {
      window.contexts = [];
      for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
        const { getContext } = prototype;
        prototype.getContext = function (...parameters) {
          window.contexts.push(parameters[0]);
          return getContext.apply(this, parameters);
        };
      }
    });
  });

  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(() => Promise.all([browser.close(), demo.close()]));

  test('the PLL sheet needs no WebGL, loads at most 60 kB, and prints whole on a page', async () => {
    await visit('pll');
    // Without a scroll, so that diagrams which were never on screen must print too.
    const pdf = Buffer.from(await page.pdf({ format: 'letter' })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
    expect(await page.$$('n-cube >>> svg')).toHaveLength(21);
    expect(await page.evaluate(() => window.contexts)).toEqual([]);
    expect(await scrollsSideways(page)).toBe(false);

    const own = demo.site.requests.map((url) => `/../demo${url}`);
    expect(gzipBytes([...new Set([...own, ...demo.cdn.requests])])).toBeLessThanOrEqual(60_000);
  });

  test.each(['lesson', 'reconstruction'])('the %s fits a phone, in 3D', async (name) => {
    await visit(name);
    expect(await page.$$('n-cube >>> [part=error]')).toEqual([]);
    expect(await page.evaluate(() => window.contexts)).toContain('webgl2');
    expect(await scrollsSideways(page)).toBe(false);
  });

  test('the lesson shows the white face in steps 1 and 2, and ends in full colour', async () => {
    await visit('lesson');
    const cubes = await page.$$('n-cube');
    for (const cube of cubes.slice(0, 2)) {
      const png = await cube.evaluate(async (cube) => {
        // No other sticker, and no reflection, is this colour.
        cube.style.setProperty('--n-cube-u', '#f0f');
        await cube.seek(cube.moveCount);
        return [...new Uint8Array(await (await cube.toBlob({ width: 100 })).arrayBuffer())];
      });
      const { data } = PNG.sync.read(Buffer.from(png));
      const isMarked = (_, at) =>
        at % 4 === 0 && Math.min(data[at], data[at + 2]) > data[at + 1] + 60;
      expect(data.filter(isMarked).length).toBeGreaterThan(100);
    }
    expect(await cubes[6].evaluate((cube) => cube.mask)).toBeNull();
  });

  describe('the timer', () => {
    const textOf = (selector) => page.$eval(selector, (element) => element.textContent);
    const focusPuzzle = async () => (await page.$('n-cube >>> [part=stage]')).focus();
    const isReady = () => expect.poll(() => textOf('#state')).toBe('Ready');

    async function pressScramble() {
      const before = await textOf('#scramble');
      await page.click('n-cube >>> [part~=scramble]');
      await expect.poll(() => textOf('#scramble')).not.toBe(before);
      await isReady();
    }

    /** Types the inverse of the scramble, and returns how many turns that took. */
    async function solveByKeys() {
      await focusPuzzle();
      const moves = expand(invert(await textOf('#scramble'))).split(' ');
      for (const [face, suffix] of moves) {
        const modifier = { "'": 'Shift', 2: 'Alt' }[suffix];
        if (modifier) await page.keyboard.down(modifier);
        await page.keyboard.press(`Key${face}`);
        if (modifier) await page.keyboard.up(modifier);
      }
      return moves.length;
    }

    beforeEach(async () => {
      await visit('timer');
      await isReady();
    });
    afterEach(() => page.evaluate(() => localStorage.clear()));

    test('runs from the first turn, not a rotation, until solved, and keeps the time', async () => {
      await focusPuzzle();
      await page.keyboard.press('ArrowLeft');
      await page.keyboard.press('ArrowRight');
      expect(await textOf('#state')).toBe('Ready');

      const turns = await solveByKeys();
      const time = `2×2: ${await textOf('#clock')} s, ${turns} turns`;
      expect(await textOf('#times')).toBe(time);
      await visit('timer');
      expect(await textOf('#times')).toBe(time);
      await page.click('#clear');
      expect(await textOf('#times')).toBe('');
      await page.click('#clear');
      expect(await textOf('#times')).toBe(time);
    });

    test('draws a new scramble for a new size, so that two turns are no solve', async () => {
      await pressScramble();
      const before = await textOf('#scramble');
      await page.locator('n-cube >>> [part~=size]').fill('3');
      await page.keyboard.press('Enter');
      await expect.poll(() => textOf('#scramble')).not.toBe(before);
      await isReady();
      await page.$eval('n-cube', (cube) => cube.move("R R'", { animate: false }));
      expect([await textOf('#state'), await textOf('#times')]).toEqual(['Solving', '']);
    });

    test('takes up an attempt again when Restore undoes a stray Scramble', async () => {
      const scramble = await textOf('#scramble');
      await focusPuzzle();
      await page.keyboard.press('r');
      await pressScramble();
      await page.locator('n-cube >>> [part~=restore]').click();
      await expect.poll(() => textOf('#scramble')).toBe(scramble);
      expect(await textOf('#state')).toBe('Solving');
    });

    test('shows a Megaminx scramble in seven lines, also after a reload', async () => {
      const lineCount = () =>
        page.$eval('#scramble', (code) =>
          Math.round(code.offsetHeight / parseFloat(getComputedStyle(code).lineHeight)),
        );
      await (await page.$('n-cube >>> [part~=puzzle]')).select('megaminx');
      await expect.poll(() => textOf('#scramble')).toContain('++');
      expect(await lineCount()).toBe(7);
      await visit('timer');
      await isReady();
      expect(await textOf('#scramble')).toContain('++');
      expect(await lineCount()).toBe(7);
    });
  });
});
