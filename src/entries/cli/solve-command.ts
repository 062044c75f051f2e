import { solve, type SolveOptions } from '../../api/solve.js';
import { pickFlags } from './flags.js';
import { answerLines, POSITION_FLAGS, positionReader } from './positions.js';
import { defineSubcommand } from './subcommand.js';
import { setUpWorkers, WORKER_FLAGS } from './worker-flags.js';

const SEARCH_FLAGS = {
  strategy: {
    value: 'NAME',
    short: 's',
    help: 'Such as optimal, beginner or cfop; auto if left out',
  },
  timeMs: { value: 'MS', help: 'How long to improve each answer; 0 takes the first' },
  maxLength: { value: 'N', help: 'The longest answer that will do' },
  goal: { value: 'GOAL', help: 'A stage, such as cross, or a list of pieces' },
  target: { value: 'TEXT', help: 'The state or scramble to reach, in place of solved' },
  hold: { value: 'HOW', help: 'fixed, or any to try every way of holding' },
  moveSet: { value: 'MOVES', help: 'The only moves to use, such as "R U M"' },
  count: { value: 'N', help: 'How many answers for each line, with tabs between' },
  maxMemory: { value: 'MB', help: 'The memory that an optimal search may use' },
};

export const solveCommand = defineSubcommand({
  summary: 'Solve the state or scramble on each line',
  usage: 'solve [OPTION]... [FILE]...',
  description: `Reads a state or a scramble from each line of the files, or of standard input,
and prints one answer a line in the same order. A bad line gets a message on
standard error and an empty line of output, and the exit status is then 1.`,
  flags: {
    ...POSITION_FLAGS,
    ...SEARCH_FLAGS,
    ...WORKER_FLAGS,
    json: { help: 'Print each whole solution as JSON' },
  },
  async run(values, operands, streams) {
    const read = await positionReader(values);
    const warn = (message: string): unknown =>
      streams.stderr.write(`n-cube: --target: ${message}\n`);
    const options = {
      ...pickFlags(values, SEARCH_FLAGS),
      ...setUpWorkers(values),
      ...(values.target !== undefined && { target: read(values.target, warn) }),
      workers: values.workers,
    } as SolveOptions;
    return answerLines(values.text, operands, streams, async (text, { warn, ...hooks }) => {
      const solution = await solve(read(text, warn), { ...options, ...hooks });
      if (values.json) return JSON.stringify(solution);
      return [solution, ...(solution.alternatives ?? [])].map(({ moves }) => moves).join('\t');
    });
  },
});
