import { afterEach, expect, test, vi } from 'vitest';
import { range } from '../util/numbers.js';
import { SPARE_SLOTS, TaskQueue, TURN_MS } from './task-queue.js';

const USUAL = 2;

/** A queue whose tasks end when they are told to. */
function manualQueue() {
  const queue = new TaskQueue(USUAL);
  const running = [];
  const add = (kind, count, options = {}) =>
    range(count).forEach(
      () => void queue.run(kind, options, () => new Promise((end) => running.push({ kind, end }))),
    );
  async function finish(kind) {
    const at = running.findIndex((task) => task.kind === kind);
    running.splice(at, 1)[0].end();
    await new Promise(setImmediate);
  }
  return { add, finish, kinds: () => running.map(({ kind }) => kind).join('') };
}

afterEach(() => vi.useRealTimers());

test('a flood of one kind takes the usual slots, and other kinds get the spare ones', async () => {
  const { add, finish, kinds } = manualQueue();
  for (const kind of 'abcd') add(kind, 100);
  expect(kinds()).toBe('aabc');
  expect(kinds()).toHaveLength(USUAL + SPARE_SLOTS);
  await finish('a');
  expect(kinds()).toBe('abcd');
});

test('long tasks leave a slot free, and are not starved by short ones', async () => {
  const { add, finish, kinds } = manualQueue();
  for (const kind of 'ABCD') add(kind, 1, { isLong: true });
  expect(kinds()).toBe('ABC');
  add('s', 100);
  await finish('A');
  expect(kinds()).toBe('BCsD');
});

test('a kind keeps its slot for a turn, and then gives way', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const { add, finish, kinds } = manualQueue();
  for (const kind of 'abcde') add(kind, 1);
  add('a', 100);
  await finish('a');
  expect(kinds()).toBe('bcda');
  vi.advanceTimersByTime(TURN_MS);
  await finish('a');
  expect(kinds()).toBe('bcde');
});

test('an aborted task leaves the queue', async () => {
  const { add, finish, kinds } = manualQueue();
  const controller = new AbortController();
  add('a', 3, { signal: controller.signal });
  controller.abort();
  await finish('a');
  expect(kinds()).toBe('a');
});
