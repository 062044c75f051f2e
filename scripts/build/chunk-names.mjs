import { createHash } from 'node:crypto';
import path from 'node:path';

const SOURCE = path.resolve(import.meta.dirname, '../../src');

/** The first of these that matches a source path names its chunk. */
const NAMES = [
  [/^(?:.*\/)?([^/]+)\/worker\.ts\?.*worker-source$/, '$1-worker'],
  [/^(?:entries\/index|element\/n-cube)\.ts$/, 'element'],
  [/^(?:.*\/)?([^/]+)\/index\.ts$/, '$1'],
  [/^(?:puzzles|render)\/([^/]+)\/(?:.*\/)?(.+)\.ts$/, '$1-$2'],
];

/** Names a chunk by its folder too, since Rollup's own names would mostly be `index`. */
export function chunkFileName({ name, facadeModuleId, moduleIds }) {
  const id = (facadeModuleId ?? moduleIds.at(-1)).replace('\0', '');
  const file = path.relative(SOURCE, id).replaceAll(path.sep, '/');
  const rule = NAMES.find(([pattern]) => pattern.test(file));
  return `${rule ? file.replace(...rule) : name}-[hash].js`;
}

const HASH = /-[\w-]{8}\.js$/;

/**
 * Gives every chunk the same hash, that of them all. The first chunk names about fifty others,
 * and gzip cannot compress fifty different hashes.
 */
export function sharedHash() {
  return {
    name: 'shared-hash',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
      const contents = chunks.map(({ code }) => code).sort();
      const hash = createHash('sha256').update(contents.join()).digest('hex').slice(0, 8);
      const names = new Map();
      const stems = [];
      for (const { fileName } of chunks.filter(({ isEntry }) => !isEntry)) {
        const name = path.posix.basename(fileName);
        const stem = name.replace(HASH, '');
        if (stem === name) this.error(`${name} does not end in a hash.`);
        // Two source files can give one stem. A name keeps its length, for the source maps' sake.
        const twins = stems.filter((other) => other === stem).length;
        names.set(name, `${stem}-${twins > 0 ? `${twins}-${hash.slice(2)}` : hash}.js`);
        stems.push(stem);
      }
      const rename = (text) =>
        text.replace(/(?<![\w-])[\w-]+\.js/g, (name) => names.get(name) ?? name);
      for (const file of Object.values(bundle)) {
        file.fileName = rename(file.fileName);
        if (file.type === 'chunk') file.code = rename(file.code);
        else if (file.fileName.endsWith('.map')) {
          file.source = file.source.replace(/"file":"[^"]+"/, rename);
        }
      }
    },
  };
}
