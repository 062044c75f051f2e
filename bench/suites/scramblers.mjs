/** Each WCA scramble beside `cubing`'s: the first in a fresh process, and the median of later ones. */

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { median, printTable, timed } from '../measure.mjs';

/** `event` is the WCA's name for it. `warm` is how many more scrambles follow the first. */
const PUZZLES = [
  ...[2, 3, 4, 5, 6, 7].map((size) => ({
    name: `${size}x${size}`,
    event: String(size).repeat(3),
    options: { size },
    warm: size === 4 ? 15 : 21,
  })),
  { name: 'Pyraminx', event: 'pyram', options: { puzzle: 'pyraminx' }, warm: 21 },
  { name: 'Megaminx', event: 'minx', options: { puzzle: 'megaminx' }, warm: 21 },
  { name: 'Skewb', event: 'skewb', options: { puzzle: 'skewb' }, warm: 21 },
  { name: 'Square-1', event: 'sq1', options: { puzzle: 'square1' }, warm: 11 },
  { name: 'Clock', event: 'clock', options: { puzzle: 'clock' }, warm: 21 },
];

/** Each loads its library, and gives a function that draws one scramble. `cubing` takes no seed. */
const LIBRARIES = {
  async ours({ options }) {
    const { scramble } = await import('../../dist/lib/scramble.js');
    return (index) => scramble({ ...options, seed: 'bench', index });
  },
  async cubing({ event }) {
    const { randomScrambleForEvent } = await import('cubing/scramble');
    const { setSearchDebug } = await import('cubing/search');
    setSearchDebug({ logPerf: false, scramblePrefetchLevel: 'none' });
    return () => randomScrambleForEvent(event);
  },
};

/** The cold time includes loading the library. */
async function measure(library, puzzle) {
  const first = await timed(async () => {
    const draw = await LIBRARIES[library](puzzle);
    await draw(0);
    return draw;
  });
  const later = [];
  while (later.length < puzzle.warm) {
    later.push((await timed(() => first.result(later.length + 1))).ms);
  }
  return { cold: first.ms, warm: median(later) };
}

function measureInNewProcess(library, { event }) {
  const script = fileURLToPath(import.meta.url);
  const output = execFileSync(process.execPath, [script, library, event], { encoding: 'utf8' });
  return JSON.parse(output.trim().split('\n').at(-1));
}

function compare(puzzle) {
  const [ours, theirs] = Object.keys(LIBRARIES).map((name) => measureInNewProcess(name, puzzle));
  return [puzzle.name, ours.cold, theirs.cold, ours.warm, theirs.warm];
}

const [library, event] = process.argv.slice(2);
if (library) {
  const puzzle = PUZZLES.find((each) => each.event === event);
  console.log(JSON.stringify(await measure(library, puzzle)));
  // The workers of `cubing` would keep the process alive.
  process.exit();
}
printTable(
  'Scrambles, in milliseconds',
  ['Puzzle', 'Cold', 'cubing, cold', 'Warm', 'cubing, warm'],
  PUZZLES.map(compare),
);
