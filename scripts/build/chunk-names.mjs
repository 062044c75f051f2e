import { createHash } from 'node:crypto';
import path from 'node:path';

const SOURCE = path.resolve(import.meta.dirname, '../../src');

/** The first of these that matches a source path names its chunk. */
const NAMES = [
  [/^(?:.*\/)?([^/]+)\/worker\.ts\?worker-source$/, '$1-worker'],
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
      for (const chunk of chunks.filter(({ isEntry }) => !isEntry)) {
        const stem = chunk.fileName.replace(HASH, '');
        if (stem === chunk.fileName) this.error(`${stem} does not end in a hash.`);
        // Two source files in different folders can give one name.
        const isTaken = [...names.values()].includes(path.posix.basename(`${stem}-${hash}.js`));
        const fileName = `${stem}-${isTaken ? `${names.size}-` : ''}${hash}.js`;
        names.set(path.posix.basename(chunk.fileName), path.posix.basename(fileName));
        chunk.fileName = fileName;
      }
      for (const chunk of chunks) {
        for (const [old, name] of names) chunk.code = chunk.code.replaceAll(old, name);
      }
    },
  };
}
