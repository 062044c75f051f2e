/** FTO scrambles beside `cubing`'s, each library in fresh processes, and then our solver. */

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { mean, median, printTable, timed } from '../measure.mjs';

/** A search's time varies tenfold with its state, so each library starts several times. */
const PROCESSES = 5;
const SOLVES = 20;
const SOLVE_TIME_MS = 1000;

async function ours(seed, options) {
  const { scramble } = await import('../../dist/lib/scramble.js');
  return (index) => scramble({ event: 'fto', seed, index, ...options });
}

/** `load` gives a function that draws one scramble, and `warm` is how many follow the first. */
const LIBRARIES = {
  ours: { load: ours, warm: 30 },
  'ours, with no table host': {
    warm: 0,
    load(seed) {
      const empty = mkdtempSync(path.join(tmpdir(), 'n-cube-bench-'));
      process.on('exit', () => rmSync(empty, { recursive: true }));
      return ours(seed, { tablesUrl: pathToFileURL(empty) });
    },
  },
  cubing: {
    warm: 10,
    async load() {
      const { randomScrambleForEvent } = await import('cubing/scramble');
      const { setSearchDebug } = await import('cubing/search');
      setSearchDebug({ logPerf: false, scramblePrefetchLevel: 'none' });
      return () => randomScrambleForEvent('fto');
    },
  },
};

/** The cold time includes loading the library. */
async function measure({ load, warm }, seed) {
  let draw;
  const first = await timed(async () => (draw = await load(seed))(0));
  const later = [];
  while (later.length < warm) later.push(await timed(() => draw(later.length + 1)));
  return {
    cold: first.ms,
    warm: later.map(({ ms }) => ms),
    lengths: later.map(({ result }) => String(result).split(' ').length),
  };
}

function measureInNewProcess(library, seed) {
  const script = fileURLToPath(import.meta.url);
  const output = execFileSync(process.execPath, [script, library, seed], { encoding: 'utf8' });
  return JSON.parse(output.trim().split('\n').at(-1));
}

function compareScramblers() {
  // The libraries take turns, so that a busy spell slows them alike.
  const rounds = Array.from({ length: PROCESSES }, (_, round) =>
    Object.keys(LIBRARIES).map((library) => measureInNewProcess(library, `bench ${round}`)),
  );
  const [own, hostless, theirs] = Object.keys(LIBRARIES).map((_, library) => {
    const all = (key) => rounds.flatMap((round) => round[library][key]);
    return { cold: median(all('cold')), warm: all('warm'), lengths: all('lengths') };
  });
  const row = (name, value, peerValue) => [name, value, peerValue, value / peerValue];
  printTable(
    `FTO scrambles: ${own.warm.length} of ours and ${theirs.warm.length} of cubing's`,
    ['Measure', 'Ours', 'cubing', 'Ratio'],
    [
      row('Warm, mean ms', mean(own.warm), mean(theirs.warm)),
      row('Warm, slowest ms', Math.max(...own.warm), Math.max(...theirs.warm)),
      row('Cold, median ms', own.cold, theirs.cold),
      row('Cold with no table host, median ms', hostless.cold, theirs.cold),
      row('Mean length', mean(own.lengths), mean(theirs.lengths)),
    ],
  );
}

async function measureSolver() {
  const { loadPuzzle } = await import('../../dist/lib/core.js');
  const { solve } = await import('../../dist/lib/solve.js');
  const [draw, puzzle] = await Promise.all([ours('solves'), loadPuzzle('fto')]);
  const rows = [];
  for (const timeMs of [0, SOLVE_TIME_MS]) {
    const runs = [];
    while (runs.length < SOLVES) {
      const position = puzzle.solved().apply(await draw(runs.length));
      const { result, ms } = await timed(() => solve(position, { timeMs }));
      if (!position.apply(result.moves).isSolved) throw new Error(`Not solved: ${position}`);
      runs.push({ length: result.length, ms });
    }
    const [lengths, times] = ['length', 'ms'].map((key) => runs.map((run) => run[key]));
    rows.push([timeMs, mean(times), mean(lengths), Math.max(...lengths)]);
  }
  printTable(
    `Solving ${SOLVES} random FTOs`,
    ['timeMs', 'Mean ms', 'Mean length', 'Longest'],
    rows,
  );
}

const [library, seed] = process.argv.slice(2);
if (library) {
  console.log(JSON.stringify(await measure(LIBRARIES[library], seed)));
  // The workers of `cubing` would keep the process alive.
  process.exit();
}
compareScramblers();
await measureSolver();
