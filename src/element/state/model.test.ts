/**
 * Random commands go to two elements: to one by its methods, and to the other by any source that
 * can give them. Both are compared with each other, and with a model that knows only positions.
 */

import { expect, test } from 'vitest';
import { HeadlessElement } from '../../../test/support/headless-element.js';
import { loadPuzzle } from '../../api/load-puzzle.js';
import { scramble } from '../../api/scramble.js';
import { loadKit, PUZZLES } from '../../registry/puzzles.js';
import { pick, seededRandom } from '../../util/random.js';
import { clearPaint, paint } from '../paint/commands.js';
import { choosePuzzle } from './switching.js';

const STEPS = 60;
const ROWS = [
  ...Object.keys(PUZZLES).map((puzzle) => ({ puzzle, size: null })),
  { puzzle: 'cube', size: 2 },
  { puzzle: 'cube', size: 5 },
];
/** The others' answers depend on a time limit, so that two elements could differ. */
const REPEATABLE_SOLVES = /^(2×|3×|Pyraminx|Skewb|Clock)/;

const wordsOf = (text) => text.split(' ').filter(Boolean);

class Run {
  /** The model: a start position, the moves after it, and how many are done. */
  expected;

  constructor(random, script, person) {
    Object.assign(this, { random, script, person });
  }

  get position() {
    const { start, moves, cursor } = this.expected;
    return start.apply(moves.slice(0, cursor).join(' '));
  }

  get size() {
    return this.script.timeline.model.size;
  }

  puzzle() {
    return loadPuzzle(this.script.timeline.model.id, { size: this.size, spelling: 'common' });
  }

  async randomMoves(length) {
    const { id } = this.script.timeline.model;
    const text = await scramble({ puzzle: id, size: this.size, length, seed: this.random(1e9) });
    return (await this.puzzle()).expand(text);
  }

  /** Gives one intent to both elements. `sources` are a person's other ways to give it. */
  async both(method, ...sources) {
    const byMethod = (element) => method(element.commands).then(() => element.settled());
    await byMethod(this.script);
    await pick(this.random, sources.length > 0 ? sources : [byMethod])(this.person);
  }

  insert(text, isMade) {
    const { start, moves, cursor } = this.expected;
    const added = wordsOf(text);
    const next = [...moves.slice(0, cursor), ...added];
    this.expected = { start, moves: next, cursor: cursor + (isMade ? added.length : 0) };
  }

  seekTo(cursor) {
    const within = Math.max(0, Math.min(cursor, this.expected.moves.length));
    this.expected = { ...this.expected, cursor: within };
  }

  async startFrom(start, moves = '', cursor = 0) {
    this.expected = {
      start: start ?? (await this.puzzle()).solved(),
      moves: wordsOf(moves),
      cursor,
    };
  }

  /** After a random scramble, which only the element knows. */
  async startFromScramble(moves) {
    const solved = (await this.puzzle()).solved();
    await this.startFrom(solved.apply(this.script.snapshot.scramble), moves);
  }
}

/** Each gives one command, and updates the model. */
const INTENTS = {
  async move(run) {
    const [move] = wordsOf(await run.randomMoves(1));
    try {
      run.position.apply(move);
    } catch {
      return;
    }
    await run.both(
      (commands) => commands.move(move, { source: 'script' }),
      (element) => element.press(move),
    );
    run.insert(move, true);
  },
  async drag(run) {
    const point = (reach) => [0, 1].map(() => (run.random(201) / 100 - 1) * reach);
    const move = await run.person.drag(point(0.4), point(1));
    if (move === undefined) return;
    await run.script.commands.move(move, { source: 'script' });
    run.insert(move, true);
  },
  async step(run) {
    const [count, part, binding] = pick(run.random, [
      [-1, 'back', 'undo'],
      [1, 'forward', 'redo'],
    ]);
    await run.both(
      (commands) => commands.step(count, 'script'),
      (element) => element.use(part),
      (element) => element.press(binding),
    );
    run.seekTo(run.expected.cursor + count);
  },
  async seek(run) {
    const index = run.random(run.expected.moves.length + 1);
    const sources = index === 0 ? [(element) => element.use('start')] : [];
    await run.both((commands) => commands.seek(index), ...sources);
    run.seekTo(index);
  },
  async scramble(run) {
    const { alg } = run.script.store.state.inputs;
    await run.both(
      (commands) => commands.scramble({}, 'script'),
      (element) => element.use('scramble'),
      (element) => element.press('scramble'),
    );
    // The page's own algorithm stays, unless the scramble jams it.
    const isKept = alg.origin === 'page' && run.script.snapshot.values.alg !== null;
    await run.startFromScramble(isKept ? alg.value : '');
  },
  async solve(run) {
    const isSolvable = !run.script.store.state.inputs.state.value;
    if (!isSolvable || !REPEATABLE_SOLVES.test(run.script.work.puzzle)) return;
    let solution;
    await run.both(
      async (commands) => (solution = await commands.solve({}, 'script')),
      (element) => element.use('solve'),
      (element) => element.press('solve'),
    );
    expect(run.position.apply(solution.moves).isSolved).toBe(true);
    if (solution.moves) run.insert((await run.puzzle()).expand(solution.moves), false);
  },
  async load(run) {
    const puzzle = await run.puzzle();
    const position = puzzle.solved().apply(await run.randomMoves(9));
    const load = (by) => (commands) => commands.load(String(position), { by });
    await run.both(load('script'), (element) => load('person')(element.commands));
    await run.startFrom(position);
  },
  async paint(run) {
    const { model } = run.script.timeline;
    if (!(await loadKit(model.id)).editor) return;
    const text = String(run.position);
    const [sticker, color] = [run.random(text.length), run.random(model.shape.palette.length)];
    const letter = String(model.solved())[(color * text.length) / model.shape.palette.length];
    if (text[sticker] === letter) return;
    await run.both(async (commands) => commands.run(paint([sticker, color])));
    const painted = text.slice(0, sticker) + letter + text.slice(sticker + 1);
    await run.startFrom((await run.puzzle()).from(painted));
  },
  async clear(run) {
    const { editor } = await loadKit(run.script.timeline.model.id);
    if (!editor) return;
    const cleared = editor.cleared(run.position);
    await run.both(
      async (commands) => commands.run(clearPaint),
      (element) => element.use('clear'),
    );
    await run.startFrom(cleared);
  },
  async switchPuzzle(run) {
    const puzzle = pick(run.random, Object.keys(PUZZLES));
    const size = run.script.store.state.inputs.size.value;
    await run.both(
      (commands) => commands.replace('person', choosePuzzle({ puzzle, size })),
      (element) => element.use('puzzle', puzzle),
    );
    expect(run.script.timeline.model.id).toBe(puzzle);
    await run.startFromScramble();
  },
  async attributes(run) {
    const alg = await run.randomMoves(5);
    const inputs = { state: null, scramble: null, size: run.size ?? null, alg };
    await Promise.all([run.script.set(inputs), run.person.set(inputs)]);
    await run.startFrom(undefined, alg);
  },
};

async function checkDumpAndLoad(element) {
  const copy = await HeadlessElement.with({ size: 4, alg: 'Rw', notation: 'wca' });
  await copy.commands.load(await element.commands.dump('json', 'person'), { by: 'script' });
  expect(copy.work).toEqual(element.work);
  await copy.commands.load(await copy.commands.dump('json', 'script'), { by: 'script' });
  expect(copy.work).toEqual(element.work);
  await copy.commands.load(await copy.commands.dump('facelets', 'script'), { by: 'script' });
  expect(copy.work.position).toBe(element.work.position);
}

test.each(ROWS)('every source keeps a $puzzle of size $size true to the model', async (row) => {
  const random = seededRandom(JSON.stringify(row));
  const inputs = { ...row, seed: 'model', interaction: 'turn', solveStrategy: 'auto' };
  const [script, person] = await Promise.all([0, 1].map(() => HeadlessElement.with(inputs)));
  const run = new Run(random, script, person);
  await run.startFrom();
  const names = [...Object.keys(INTENTS), 'move', 'move', 'drag', 'seek', 'solve'];
  let restores = 0;

  for (let step = 0; step < STEPS; step++) {
    const solveStrategy = run.size === 3 ? 'beginner' : 'auto';
    await Promise.all([script.set({ solveStrategy }), person.set({ solveStrategy })]);
    const before = { snapshot: person.snapshot, expected: run.expected, ...person.store.state };
    // Each row keeps to its own puzzle for half of the run.
    const name = pick(
      random,
      step < STEPS / 2 ? names.filter((one) => one !== 'switchPuzzle') : names,
    );
    await INTENTS[name](run);

    const label = `step ${step}: ${name}`;
    const { moves, cursor } = run.expected;
    const modelled = {
      position: String(run.position),
      moves: (await run.puzzle()).expand(moves.join(' ')),
      cursor,
    };
    expect(script.work, label).toMatchObject(modelled);
    expect(person.snapshot, label).toEqual(script.snapshot);
    expect(
      [script, person].map(({ store }) => store.preview().error?.message),
      label,
    ).toEqual([undefined, undefined]);
    await checkDumpAndLoad(person);

    const newest = person.store.state.history.points.at(-1);
    const hasPoint = newest !== undefined && newest !== before.history.points.at(-1);
    const { start, moves: had } = before.snapshot;
    const isKept = person.work.start === start && person.work.moves.startsWith(had);
    if (had !== '' && !isKept && name !== 'attributes') expect(hasPoint, label).toBe(true);
    if (!hasPoint || random(2) === 0) continue;
    const sources = [(element) => element.use('restore'), (element) => element.press('restore')];
    await run.both((commands) => commands.restore('script'), ...sources);
    expect(person.snapshot, `${label}, restored`).toEqual(before.snapshot);
    expect(script.snapshot, `${label}, restored`).toEqual(before.snapshot);
    run.expected = before.expected;
    restores++;
  }
  expect(restores).toBeGreaterThan(2);
});
