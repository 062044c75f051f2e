import { expect, test } from 'vitest';
import { createTaskContext } from '../workers/task-context.js';
import { race } from './table-race.js';

const quick = async () => undefined;
const failing = (message) => () => Promise.reject(new Error(message));

function setUp(signal = new AbortController().signal) {
  const [events, progress] = [[], []];
  const endless = (name) => async (context) => {
    events.push(`${name} started`);
    try {
      for (;;) await context.checkpoint();
    } finally {
      events.push(`${name} stopped`);
    }
  };
  const context = createTaskContext(signal, (update) => progress.push(update));
  return {
    events,
    progress,
    endless,
    run: (download, generate) => race({ download, generate, headStartMs: 60 }, context),
  };
}

test('a quick download spares the generator', async () => {
  const { events, endless, run } = setUp();
  expect(await run(quick, endless('generator'))).toBe('download');
  expect(events).toEqual([]);
});

test('a download that keeps up its pace spares the generator too', async () => {
  const { events, endless, run } = setUp();
  const steady = async ({ report }) => {
    report({ phase: 'download', fraction: 0.9 });
    await new Promise((resolve) => setTimeout(resolve, 25));
  };
  expect(await run(steady, endless('generator'))).toBe('download');
  expect(events).toEqual([]);
});

test('the loser is stopped, whichever it is', async () => {
  const { events, endless, run } = setUp();
  expect(await run(endless('download'), quick)).toBe('generate');
  expect(events.splice(0)).toEqual(['download started', 'download stopped']);
  const later = async (context) => {
    while (events.length === 0) await context.checkpoint();
  };
  expect(await run(later, endless('generator'))).toBe('download');
  expect(events).toEqual(['generator started', 'generator stopped']);
});

test('either makes up for the other’s failure', async () => {
  const { run } = setUp();
  const slow = () => new Promise((resolve) => setTimeout(resolve, 100));
  expect(await run(failing('404'), quick)).toBe('generate');
  expect(await run(slow, failing('no memory'))).toBe('download');
  await expect(run(failing('404'), failing('no memory'))).rejects.toThrow('no memory');
});

test('an abort stops both', async () => {
  const controller = new AbortController();
  const { endless, run } = setUp(controller.signal);
  const aborting = (context) => (controller.abort(), endless('generator')(context));
  await expect(run(endless('download'), aborting)).rejects.toMatchObject({ name: 'AbortError' });
});

test('progress is the leader’s', async () => {
  const { progress, endless, run } = setUp();
  await run(
    (context) => (context.report({ phase: 'download', fraction: 0.5 }), endless('')(context)),
    async ({ report }) =>
      [0, 0.25, 1].forEach((fraction) => report({ phase: 'generate', fraction })),
  );
  expect(progress).toEqual([
    { phase: 'download', fraction: 0.5 },
    { phase: 'generate', fraction: 1 },
  ]);
});
