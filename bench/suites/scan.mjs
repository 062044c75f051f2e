/** `npm run bench -- scan [FOLDER]`. `docs/scanning.md` describes the folder. */

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import jpeg from 'jpeg-js';
import { findFace, resolveScan } from '../../dist/lib/scan.js';
import { importSource } from '../../scripts/build/import-source.mjs';
import { median, printTable, timed } from '../measure.mjs';

const { PALETTES, photograph, photographNothing } = await importSource(
  'test/support/photograph.ts',
);
const { facesOf, isSameColoring, isSameCube, randomColors, shuffled } =
  await importSource('test/support/scans.ts');
const { seededRandom } = await importSource('src/util/random.ts');

const RENDERED_CUBES = 72;
const EMPTY_PICTURES = 100;
const SIZES = [2, 3, 4, 3, 5, 6, 3, 7];
const BODIES = ['black', 'white', 'stickerless'];

const [folder] = process.argv.slice(2);
if (folder && !existsSync(folder)) throw new Error(`There is no folder ${folder}.`);

function casesIn(file) {
  const list = folder && path.join(folder, file);
  return list && existsSync(list) ? JSON.parse(readFileSync(list, 'utf8')) : [];
}

const measured = casesIn('rgb.json').map(({ id, size, truth, rgb }) => {
  const faces = facesOf(truth).map((_, face) => ({
    size,
    samples: rgb.slice(face * size ** 2, (face + 1) * size ** 2),
  }));
  return { id, size, truth, faces };
});

const photographed = casesIn('photos/truth.json').map(({ id, size, truth }) => {
  const faces = Array.from('URFDLB', (face) => {
    const file = readFileSync(path.join(folder, 'photos', id, `${face}.jpg`));
    return findFace(jpeg.decode(file, { useTArray: true }));
  });
  return { id, size, truth, faces };
});

const findingMs = [];
const rendered = [];
for (let index = 0; index < RENDERED_CUBES; index++) {
  const random = seededRandom('bench', index);
  const [size, body] = [SIZES[index % SIZES.length], BODIES[index % BODIES.length]];
  const [truth, palette] = [randomColors(random, size), PALETTES[random(PALETTES.length)]];
  const faces = [];
  for (const face of facesOf(truth)) {
    const [glare, thumb] = [random(3) === 0, random(3) === 0];
    const picture = photograph(face, palette, random, {
      body,
      tilt: 25,
      cast: 0.12,
      logo: true,
      glare,
      thumb,
    });
    const { result, ms } = await timed(() => findFace(picture));
    faces.push(result);
    findingMs.push(ms);
  }
  rendered.push({ id: `${body}-${size}x${size}-${index}`, size, truth, faces });
}

const resolvingMs = new Map();
const wrong = [];
const percent = (count, total) => `${count} (${((100 * count) / total).toFixed(1)}%)`;

async function score(name, cases, placed) {
  const counts = { right: 0, silent: 0, needless: 0 };
  for (const { id, size, truth, faces } of cases) {
    if (!faces.every((face) => face?.size === size)) {
      wrong.push([name, id, 'A face was not found']);
      continue;
    }
    const given = placed ? faces : shuffled(faces, seededRandom(id));
    const { result, ms } = await timed(() => resolveScan(given, { placed }));
    const key = `${size} ${placed}`;
    resolvingMs.set(key, [...(resolvingMs.get(key) ?? []), ms]);
    const isRight = (placed ? isSameColoring : isSameCube)(result.state, truth);
    const hasDoubts = result.doubtful.length > 0;
    if (isRight) counts.right++;
    else wrong.push([name, id, `${result.doubtful.length} doubts`]);
    if (isRight && hasDoubts) counts.needless++;
    if (!isRight && !hasDoubts) counts.silent++;
  }
  const { length } = cases;
  return [
    name,
    length,
    percent(counts.right, length),
    percent(counts.silent, length),
    counts.needless,
  ];
}

const sets = [
  ['Measured colours', measured],
  ['Photographs', photographed],
  ['Rendered pictures', rendered],
].filter(([, cases]) => cases.length > 0);
const rows = [];
for (const [name, cases] of sets) rows.push(await score(name, cases, true));
for (const [name, cases] of sets) {
  const threes = cases.filter(({ size }) => size === 3);
  if (threes.length > 0) rows.push(await score(`${name}, 3x3, shuffled`, threes, false));
}
printTable(
  'Whole cubes',
  ['Input', 'Cubes', 'Right', 'Wrong with no doubt', 'Right with doubts'],
  rows,
);
if (wrong.length > 0) printTable('The wrong ones', ['Input', 'Cube', 'Result'], wrong);

const random = seededRandom('nothing');
const invented = Array.from({ length: EMPTY_PICTURES }, () =>
  findFace(photographNothing(random)),
).filter(Boolean);
console.log(
  `\nFaces found in ${EMPTY_PICTURES} cluttered pictures with no cube: ${invented.length}`,
);

const timeRow = (name, times) => [name, median(times), Math.max(...times)];
printTable(
  'Time',
  ['Work', 'Median, ms', 'Longest, ms'],
  [
    timeRow('Finding a face and its size at 640×480', findingMs),
    timeRow('Resolving a 3x3', resolvingMs.get('3 true')),
    timeRow('Resolving a shuffled 3x3', resolvingMs.get('3 false')),
    timeRow('Resolving a 7x7', resolvingMs.get('7 true')),
  ],
);

const chunks = path.join(import.meta.dirname, '../../dist/chunks');
const sizes = ['scan-worker', 'scanner', 'photos', 'pool'].map((name) => {
  const file = readdirSync(chunks).find((each) => new RegExp(`^${name}-\\w+\\.js$`).test(each));
  return [name, gzipSync(readFileSync(path.join(chunks, file))).length / 1000];
});
const total = sizes.reduce((sum, [, size]) => sum + size, 0);
printTable('What pressing Scan loads', ['Chunk', 'gzip kB'], [...sizes, ['All', total]]);
