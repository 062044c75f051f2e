import { scramble, type ScrambleOptions } from '../../api/scramble.js';
import { quote } from '../../core/errors.js';
import { readNumber, wholeFrom } from '../../core/options.js';
import { runBatch, type BatchItem } from './batch.js';
import { pickFlags, UsageError } from './flags.js';
import { PUZZLE_FLAGS } from './positions.js';
import { defineSubcommand } from './subcommand.js';
import { setUpWorkers, WORKER_FLAGS } from './worker-flags.js';

const DRAW_FLAGS = {
  ...PUZZLE_FLAGS,
  seed: { value: 'TEXT', help: 'Gives the same scrambles on every machine' },
  index: { value: 'N', help: "Which of the seed's scrambles is first, from 0" },
  method: { value: 'NAME', help: "random-state or random-moves; the WCA's if left out" },
  length: { value: 'N', help: 'How many random moves' },
  stage: { value: 'STAGE', help: 'Leave all before this stage solved, as in pll' },
  case: { value: 'MOVES', help: 'Give the case that these moves solve' },
};

function* indicesFrom(first: number, count: number): Generator<BatchItem & { index: number }> {
  for (let done = 1; done <= count; done++) {
    yield { index: first + done - 1, place: `scramble ${done}`, fraction: done / count };
  }
}

export const scrambleCommand = defineSubcommand({
  summary: 'Print scrambles for a puzzle or a WCA event',
  usage: 'scramble [OPTION]...',
  description: 'Prints scrambles, one a line: by default a single one for a 3x3.',
  flags: {
    count: { value: 'N', short: 'c', help: 'How many scrambles' },
    ...DRAW_FLAGS,
    ...WORKER_FLAGS,
  },
  run(values, operands, streams) {
    if (operands.length > 0) throw new UsageError(`${quote(operands[0])} was not expected.`);
    const options = {
      ...pickFlags(values, DRAW_FLAGS),
      ...setUpWorkers(values),
    } as ScrambleOptions;
    const first = readNumber('index', values.index, wholeFrom(0)) ?? 0;
    const count = readNumber('count', values.count, wholeFrom(0)) ?? 1;
    return runBatch(
      {
        items: indicesFrom(first, count),
        // A Megaminx's scramble has seven lines of its own.
        task: async ({ index }, { signal, onProgress }) =>
          (await scramble({ ...options, index, signal, onProgress })).replaceAll('\n', ' '),
      },
      streams,
    );
  },
});
