import { Cube, loadPuzzle } from '../../dist/lib/core.js';
import { median, printTable, timed } from '../measure.mjs';

const cube = await loadPuzzle('cube');

async function medianMs(work) {
  const times = [];
  for (let run = 0; run < 5; run++) times.push((await timed(work)).ms);
  return median(times);
}

const SPELLINGS = { plain: "R U' F2 Rw ", 'pasted, with no spaces': 'R\u200bU’F２r' };
const rows = [];
for (const [name, fourMoves] of Object.entries(SPELLINGS)) {
  const expandMs = (count) => {
    const text = fourMoves.repeat(count / 4);
    return medianMs(() => cube.expand(text));
  };
  const [short, long] = [await expandMs(100_000), await expandMs(1_000_000)];
  rows.push([name, short, long, long / short]);
}
printTable('Reading moves', ['Text', '100,000 moves, ms', '1,000,000 moves, ms', 'Ratio'], rows);

const NO_MOVES = ['()', '#\n', ',', '\r', '\u200b', '→ ', 'Moves: 1\n'];
const idleRows = [];
for (const unit of NO_MOVES) {
  const [short, long] = [
    await medianMs(() => cube.expand(unit.repeat(25_000))),
    await medianMs(() => cube.expand(unit.repeat(250_000))),
  ];
  idleRows.push([
    `\`${JSON.stringify(unit).replace('\u200b', 'U+200B')}\``,
    short,
    long,
    long / short,
  ]);
}
printTable(
  'Reading text with no moves',
  ['Text', '25,000 times, ms', '250,000 times, ms', 'Ratio'],
  idleRows,
);

const [small, huge] = [Cube.solved(3), Cube.solved(1000)];
const applying = (position, text) => () => position.apply(text);
const reading = (text) => () => Cube.from(text);
const TOO_LARGE = {
  'Size 1001': () => Cube.solved(1001),
  'A state of size 1001': reading('U'.repeat(6 * 1001 ** 2)),
  '`((R U)99999)99999`': applying(small, '((R U)99999)99999'),
  '2,000,001 moves, written out': applying(small, 'R '.repeat(2_000_001)),
  '2,000,001 moves, with no spaces': applying(small, 'R'.repeat(2_000_001)),
  '125,001 turns of size 1000': applying(huge, 'R '.repeat(125_001)),
  '101 brackets': applying(small, '('.repeat(101)),
  'More than 64 MB of text': reading(' '.repeat(2 ** 26 + 1)),
};

function refused(action) {
  try {
    action();
  } catch (error) {
    if (error.code === 'too-large') return;
    throw error;
  }
  throw new Error('It was not refused.');
}

const refusals = [];
for (const [name, action] of Object.entries(TOO_LARGE)) {
  refusals.push([name, await medianMs(() => refused(action))]);
}
printTable('Refusing what is too large', ['Input', 'ms'], refusals);
