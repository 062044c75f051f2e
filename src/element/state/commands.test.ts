import { describe, expect, it } from 'vitest';
import { HeadlessElement } from '../../../test/support/headless-element.js';
import { scramble } from '../../api/scramble.js';
import { Cube } from '../../puzzles/cube/index.js';
import { loadKit } from '../../registry/puzzles.js';
import { lossIn } from '../io/losses.js';
import { paint } from '../paint/commands.js';
import { choosePuzzle } from './switching.js';

const after = (moves, size = 3) => String(Cube.solved(size).apply(moves));
const SCRAMBLE = "R F2 L B2 D U2 R B' R' F D B";
const MISTYPED = after(SCRAMBLE).replace('U', 'F');
const valueOf = (element, name) => element.store.state.inputs[name].value;
const move = (element, text) => element.commands.move(text, { source: 'script' });
const load = (element, text, by = 'script') => element.commands.load(text, { by });
const dump = (element, format, by = 'script') => element.commands.dump(format, by);
const codeOf = (promise) =>
  promise.then(
    () => 'resolved',
    ({ code }) => code,
  );

async function midSolution(inputs) {
  const element = await HeadlessElement.with({
    scramble: SCRAMBLE,
    solveStrategy: 'beginner',
    ...inputs,
  });
  await element.use('solve');
  await element.commands.seek(40);
  return element;
}

async function painted(inputs) {
  const element = await HeadlessElement.with({ scramble: SCRAMBLE, ...inputs });
  await loadKit('cube');
  const color = element.timeline.position.stickers[0];
  for (const next of [(color + 1) % 6, color]) element.commands.run(paint([0, next]));
  return element;
}

describe('restoring', () => {
  it('goes back through a double press, and then has nothing more', async () => {
    const element = await HeadlessElement.with({});
    await load(element, after(SCRAMBLE));
    const before = element.snapshot;
    for (const part of ['scramble', 'scramble', 'restore', 'restore']) await element.use(part);
    expect([element.snapshot, element.canRestore]).toEqual([before, false]);
  });

  it('keeps the work that was done since', async () => {
    const element = await midSolution();
    const solution = element.snapshot;
    for (const binding of ['R', 'U', 'F']) await element.press(binding);
    const since = element.snapshot;
    await element.use('restore');
    expect(element.snapshot).toEqual(solution);
    await element.use('restore');
    expect(element.snapshot).toEqual(since);
  });

  it('brings back a painting after Clear and more strokes', async () => {
    const element = await painted();
    await element.use('clear');
    await element.use('clear');
    element.commands.run(paint([0, 2]));
    await element.use('restore');
    expect(element.work.position).toBe(after(SCRAMBLE));
  });

  it('keeps nothing for a command that discards nothing, or once the page has moved on', async () => {
    const element = await HeadlessElement.with({});
    await element.use('scramble');
    await element.press('R');
    expect(element.canRestore).toBe(false);
    await element.use('scramble');
    await element.set({ alg: 'Q' });
    expect(element.canRestore).toBe(true);
    await element.set({ alg: 'U' });
    expect(element.canRestore).toBe(false);
  });

  it('does not play what it brings back', async () => {
    const element = await HeadlessElement.with({
      alg: 'R U F',
      autoplay: true,
      interaction: 'turn',
    });
    await element.press('D');
    await element.commands.restore('script');
    element.commands.autostart();
    expect([element.work.moves, element.store.state.current.player.paused]).toEqual([
      'R U F',
      true,
    ]);
  });
});

describe('scrambling', () => {
  const WAYS = {
    button: (element) => element.use('scramble'),
    key: (element) => element.press('scramble 100'),
    method: (element) => element.commands.scramble({}, 'script'),
  };
  const STARTS = {
    'a pasted unsolvable state': (element) => load(element, MISTYPED, 'person'),
    'an unsolvable state from the page': (element) => element.set({ state: MISTYPED }),
    'a cleared painting': (element) => loadKit('cube').then(() => element.use('clear')),
  };
  for (const [way, press] of Object.entries(WAYS)) {
    it.each(Object.keys(STARTS))(`by ${way} gives a legal cube after %s`, async (start) => {
      const element = await HeadlessElement.with({});
      await STARTS[start](element);
      await press(element);
      expect(element.work.position).toBe(after(element.snapshot.scramble));
    });
  }

  it('keeps the page’s legal state, and the size of a pasted one', async () => {
    const element = await HeadlessElement.with({ state: after('F') });
    await element.use('scramble');
    expect(element.work.position).toBe(after(`F ${element.snapshot.scramble}`));
    await load(element, after('Rw', 5));
    await element.use('scramble');
    expect(element.work.position).toBe(after(element.snapshot.scramble, 5));
  });

  it('draws a new scramble when a person then changes the size', async () => {
    const element = await HeadlessElement.with({});
    await element.use('scramble');
    await element.commands.replace('person', choosePuzzle({ puzzle: 'cube', size: 5 }));
    await element.settled();
    const drawn = element.events.filter(({ type }) => type === 'cube-scramble');
    expect([drawn.length, element.work.position]).toEqual([2, after(drawn[1].moves, 5)]);
  });
});

describe('settings', () => {
  const FOR_A_CUBE = {
    mask: 'oll',
    view: 'last-layer',
    solveStrategy: 'beginner',
    paintColor: 'L',
    interaction: 'paint',
  };
  const WAYS = {
    randomize: (element) => element.commands.scramble({ puzzle: 'clock' }, 'script'),
    'a file': async (element) =>
      load(element, await dump(await HeadlessElement.with({ puzzle: 'clock' }))),
    'the menu': (element) => element.use('puzzle', 'clock'),
  };
  it.each(Object.keys(WAYS))(
    'fall back after a switch by %s, and return when they fit',
    async (way) => {
      const element = await HeadlessElement.with(FOR_A_CUBE);
      const values = () => Object.keys(FOR_A_CUBE).map((name) => valueOf(element, name));
      await WAYS[way](element);
      expect(values()).toEqual([null, '3d', 'auto', 'U', 'auto']);
      expect(element.events.filter(({ type }) => type === 'cube-error')).toEqual([]);
      await element.use('puzzle', 'cube');
      expect(values()).toEqual(Object.values(FOR_A_CUBE));
    },
  );

  it('solve by the default when the strategy is no strategy', async () => {
    const element = await HeadlessElement.with({ scramble: 'R', solveStrategy: 'guess' });
    expect((await element.commands.solve({}, 'script')).moves).toBe("R'");
  });
});

describe('loading', () => {
  it.each([
    [MISTYPED, 'unsolvable'],
    [MISTYPED.replace(/./g, '$& '), 'unsolvable'],
    [after(SCRAMBLE).slice(9).replace(/./g, '$& ').trim(), 'invalid-state'],
    ['Scramble:', 'invalid-state'],
    ['.', 'invalid-state'],
    ['# my cube', 'invalid-state'],
  ])('refuses %j part-way through a solution', async (text, code) => {
    const element = await midSolution();
    const before = element.snapshot;
    expect([await codeOf(load(element, text)), element.snapshot]).toEqual([code, before]);
  });

  it('takes every scramble of a Square-1', async () => {
    const element = await HeadlessElement.with({ puzzle: 'square1' });
    const solved = element.timeline.position;
    for (let index = 0; index < 10; index++) {
      const text = await scramble({ puzzle: 'square1', seed: 'load', index });
      await load(element, text);
      expect(element.work.position).toBe(String(solved.apply(text)));
    }
  });

  it('reads a person’s pasted scramble from solved, and a script’s from the state', async () => {
    const [person, script] = await Promise.all([painted(), painted()]);
    await Promise.all([load(person, "R U F' L2 D", 'person'), load(script, "R U F' L2 D")]);
    expect(person.work.position).toBe(after("R U F' L2 D"));
    expect(script.work.position).toBe(after(`${SCRAMBLE} R U F' L2 D`));
  });

  it.each([
    [[{ start: 0, stages: [{ name: 'Long', count: 3 }] }]],
    [[{ start: 0, stages: [{ name: 7, count: 1 }] }]],
    [
      [
        { start: 1, stages: [] },
        { start: 0, stages: [] },
      ],
    ],
    [[null]],
  ])('refuses a file whose solutions are %j', async (solutions) => {
    const element = await HeadlessElement.with({ alg: 'R U' });
    const file = JSON.stringify({ ...JSON.parse(await dump(element)), solutions });
    expect(await codeOf(load(element, file))).toBe('invalid-state');
  });
});

describe('what dump writes, load opens', () => {
  it.each([
    [{ alg: undefined }, 'R'],
    [{}, ''],
    [{}, 'R R U U F F R R U U F F R R U U F F R U'],
    [{}, 'R R U U F F D D L L B B '.repeat(2)],
    [{ size: 4 }, 'Rw Rw U U '.repeat(12)],
    [{ puzzle: 'skewb' }, 'R R U U L '.repeat(6)],
    [{ puzzle: 'pyraminx' }, 'R R L L U D '.repeat(6)],
    [{ notation: 'wca' }, "R M E'"],
    [{ notation: 'wca', spelling: 'common' }, "R M E'"],
    [{ notation: 'slice', size: 4, alg: 'r' }, 'r 2U'],
  ])('with %j, after %j', async (inputs, keys) => {
    for (const by of ['script', 'person']) {
      for (const format of ['json', 'moves', 'facelets']) {
        const element = await HeadlessElement.with({ interaction: 'turn', ...inputs });
        await element.commands.seek(Infinity);
        for (const binding of keys.split(' ').filter(Boolean)) await element.press(binding);
        const { position } = element.work;
        await load(element, await dump(element, format, by), by);
        expect(element.work.position, `${format} by a ${by}`).toBe(position);
      }
    }
  });

  it('still refuses typed moves that the page’s dialect lacks', async () => {
    expect(await codeOf(load(await HeadlessElement.with({ notation: 'wca' }), 'r U'))).toBe(
      'invalid-move',
    );
  });

  it('refuses a move that would pass the limits of a saved file', async () => {
    const giant = await HeadlessElement.with({ size: 500 });
    await move(giant, '(x y)2');
    expect([await codeOf(move(giant, '(x y)249')), giant.timeline.moves.length]).toEqual([
      'too-large',
      4,
    ]);
    const long = await HeadlessElement.with({
      size: 2,
      scramble: 'F',
      alg: '(R U)1000000',
      anchor: 'end',
    });
    expect([await codeOf(move(long, 'D')), await codeOf(dump(long, 'moves'))]).toEqual([
      'too-large',
      'too-large',
    ]);
  });

  it('keeps a solution’s stages, also when a move has cut it short', async () => {
    const element = await midSolution();
    await move(element, 'M');
    const copy = await HeadlessElement.with({});
    await load(copy, await dump(element));
    await copy.commands.reset();
    expect(copy.work.stages).toEqual(element.work.stages);
    expect(copy.timeline.stageAt(0)).toEqual(element.timeline.stageAt(0));
    expect(copy.timeline.stageAt(0).stickers.length).toBeGreaterThan(0);
  });

  it.each([
    ['json', false],
    ['facelets', false],
    ['net', false],
    ['moves', true],
    ['xyz', true],
    ['vectors', true],
    ['c3cube', true],
  ])('warns that %s changes a painted cube: %s', async (format, warns) => {
    const element = await painted();
    const { built } = element.store.state.current;
    const loss = lossIn(await dump(element, format), format, built, await loadKit('cube'));
    expect(loss !== undefined).toBe(warns);
  });
});

describe('spelling', () => {
  it('is the page’s choice for scripts, and as written for people', async () => {
    const element = await HeadlessElement.with({ scramble: 'E', alg: "M2 r [S, U']" });
    await element.commands.seek(5);
    await move(element, 'F');
    expect(await dump(element, 'moves')).toBe("2D 2L2 Rw 2F U' 2F' F");
    expect(await dump(element, 'moves', 'person')).toBe("E M2 r S U' S' F");
    await element.set({ spelling: 'common' });
    expect(await dump(element, 'moves')).toBe("E M2 Rw S U' S' F");
    await move(element, '2L');
    expect(element.events.at(-2)).toMatchObject({ type: 'cube-move', move: 'M' });
  });
});
