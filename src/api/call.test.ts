import { expect, test } from 'vitest';
import { runCall } from './call.js';

const never = () => new Promise(() => {});

test('a listener that throws rejects the call with its error, and stops the work', async () => {
  const error = new Error('mine');
  let signal;
  const onProgress = () => {
    throw error;
  };
  const call = runCall({ onProgress }, (controls) => {
    signal = controls.signal;
    setTimeout(() => controls.onProgress({ phase: 'search' }));
    return never();
  });
  await expect(call).rejects.toBe(error);
  expect(signal.aborted).toBe(true);
});

test('an abort is an AbortError, whatever its reason', async () => {
  const controller = new AbortController();
  const call = runCall({ signal: controller.signal }, never);
  controller.abort('because');
  await expect(call).rejects.toMatchObject({ name: 'AbortError' });
});

test.each([{ signal: {} }, { signal: new AbortController() }, { onProgress: 'log' }])(
  '%o is an invalid option',
  (options) => expect(runCall(options, never)).rejects.toMatchObject({ code: 'invalid-option' }),
);
