import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { loadPuzzle } from '../../api/load-puzzle.js';
import { scramble } from '../../api/scramble.js';
import { Cube } from '../../puzzles/cube/index.js';
import { toSVG } from '../../render/svg/to-svg.js';
import { runCommand } from './command.js';

const folder = await mkdtemp(path.join(tmpdir(), 'n-cube-command-'));
afterAll(() => rm(folder, { recursive: true }));

function start(args, stdin, { isTTY = false } = {}) {
  const written = { stdout: '', stderr: '' };
  const stream = (name) => ({ isTTY, write: (text) => (written[name] += text) });
  const tables = args[0] === 'svg' ? [] : ['--tables-url', 'dist/tables'];
  const streams = { stdin, stdout: stream('stdout'), stderr: stream('stderr') };
  return { written, code: runCommand([...args, ...tables], undefined, streams) };
}

/** `input` is text, or a list of the chunks in which it arrives. */
async function run(args, input = '', options = {}) {
  const chunks = [input].flat().map((chunk) => Buffer.from(chunk));
  const { written, code } = start(args, Readable.from(chunks), options);
  return { code: await code, ...written };
}

describe('solve', () => {
  const POCKET = ['solve', '--size', '2'];

  test('answers states and scrambles in order, and goes on after a bad line', async () => {
    const state = String(Cube.solved(2).apply('F'));
    const lines = ['R U', '', state, 'R Q', '  ', state.replace('U', 'R'), '// nothing', 'U2'];
    const { code, stdout, stderr } = await run(POCKET, lines.join('\n'));
    expect(stdout).toBe("U' R'\n\nF'\n\n\n\n\nU2\n");
    expect(stderr).toMatch(/^n-cube: line 4: “Q”.*\nn-cube: line 6: .*\n$/);
    expect(code).toBe(1);
  });

  test.each([
    ['a byte order mark and CRLF', ['\ufeffR\r\n\r\nU\r\n']],
    ['CR alone', ['R\r\rU']],
    ['a CRLF split between chunks', ['R\r', '\n\r', '\nU']],
    ['UTF-16', [Buffer.from('\ufeffR\r\n\r\nU\r\n', 'utf16le')]],
    [
      'a character split between chunks',
      [
        [...Buffer.from('R3'), 0xe2],
        [0x80, 0x99, 10, 10, 85],
      ],
    ],
  ])('reads %s', async (_, chunks) => {
    expect(await run(POCKET, chunks)).toEqual({ code: 0, stdout: "R'\n\nU'\n", stderr: '' });
  });

  test('reads files in turn, with - for standard input, and names them in messages', async () => {
    const file = path.join(folder, 'cases.txt');
    await writeFile(file, 'R\nQ');
    const { stdout, stderr } = await run([...POCKET, file, '-'], 'U');
    expect(stdout).toBe("R'\n\nU'\n");
    expect(stderr).toContain(`${file}, line 2: `);
  });

  test('answers a line while the input is still open', async () => {
    const stdin = new PassThrough();
    const { written, code } = start(POCKET, stdin);
    stdin.write('R\n');
    await vi.waitFor(() => expect(written.stdout).toBe("R'\n"), 20_000);
    stdin.end();
    expect(await code).toBe(0);
  });

  test('takes a cube’s size from its state, and prints whole solutions', async () => {
    const { stdout } = await run(['solve', '--json', '-t', String(Cube.solved(2).apply('R'))]);
    expect(JSON.parse(stdout)).toMatchObject({ moves: "R'", length: 1, optimal: true });
  });

  test.each(['pyram', 'sq1', 'clock', 'minx'])(
    'solves what scramble gives for %s',
    async (event) => {
      const moves = (await run(['scramble', '--event', event, '--seed', 'pipe'])).stdout;
      const { stdout } = await run(['solve', '--event', event, '--time-ms', '0'], moves);
      const ids = { pyram: 'pyraminx', sq1: 'square1', clock: 'clock', minx: 'megaminx' };
      expect(stdout.split('\n')).toHaveLength(2);
      expect((await loadPuzzle(ids[event])).solved().apply(moves + stdout).isSolved).toBe(true);
    },
  );

  test('passes on goals, targets and counts', async () => {
    const cross = await run(['solve', '--goal', 'cross', '--count', '3'], "R F D' L2 B");
    const answers = cross.stdout.trim().split('\t');
    expect(answers).toHaveLength(3);
    for (const moves of answers) {
      expect(Cube.solved(3).apply(`R F D' L2 B ${moves}`).matches('cross')).toBe(true);
    }
    expect((await run(['solve', '--target', 'R U'], 'R')).stdout).toBe('U\n');
  });
});

describe('scramble', () => {
  test('prints a seed’s scrambles from an index on', async () => {
    const { stdout } = await run(['scramble', '-n', '5', '--seed', 's', '--index', '3', '-c', '2']);
    const wanted = await Promise.all(
      [3, 4].map((index) => scramble({ size: 5, seed: 's', index })),
    );
    expect(stdout).toBe(`${wanted.join('\n')}\n`);
  });

  test('shows progress on a terminal only, and clears it', async () => {
    const args = ['scramble', '--length', '3', '--count', '4'];
    expect((await run(args)).stderr).toBe('');
    const { stderr } = await run(args, '', { isTTY: true });
    expect(stderr).toMatch(/\[#{15}-{15}\] +50% 2 done/);
    expect(stderr.endsWith('\r\x1b[K')).toBe(true);
  });
});

test('svg draws each line with the library’s options', async () => {
  const flags = ['--view', 'net', '--labels', 'faces', '--colors', 'u=rgb(1,2,3),body=#eee'];
  const options = { view: 'net', labels: 'faces', colors: { u: 'rgb(1,2,3)', body: '#eee' } };
  const pictures = ['R', 'U'].map((moves) => toSVG(Cube.solved(3).apply(moves), options));
  expect((await run(['svg', ...flags], 'R\nU\n')).stdout).toBe(`${pictures.join('\n')}\n`);
});

test.each(['solve', 'scramble', 'svg'])('%s --help fits a terminal', async (name) => {
  const { code, stdout } = await run([name, '--help']);
  expect([code, stdout.split(' ', 3)[2]]).toEqual([0, name]);
  expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
});

test.each([
  [['solve', '--strategy', 'guess'], 'strategy must be one of'],
  [['solve', '--timeMs', '5'], 'Unknown option'],
  [['solve', '--workers', '0'], 'workers must be'],
  [['solve', "R U R'"], 'put --text before them'],
  [['solve', '.'], 'is a folder'],
  [['solve', '--event', '333', '--size', '4'], 'not both'],
  [['scramble', '--event', '888', '--count', '50'], 'event must be one of'],
  [['scramble', '--count', 'many'], 'count must be'],
  [['scramble', '5'], '“5” was not expected'],
  [['svg', '--view', 'side'], 'view must be'],
  [['svg', '--colors', 'black'], 'colors must be'],
])('%j is one usage error', async (args, message) => {
  const { code, stdout, stderr } = await run(args, 'R\nU\n');
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringContaining(message),
    `See n-cube ${args[0]} --help.`,
  ]);
});
