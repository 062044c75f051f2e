import path from 'node:path';

const SOURCE = path.resolve(import.meta.dirname, '../../src');

/** The first of these that matches a source path names its chunk. */
const NAMES = [
  [/^solvers\/(.+)\/worker\.ts\?worker-source$/, '$1-worker'],
  [/^(?:entries\/index|element\/n-cube)\.ts$/, 'element'],
  [/^(?:.*\/)?([^/]+)\/index\.ts$/, '$1'],
  [/^(?:puzzles|render)\/([^/]+)\/(?:.*\/)?(.+)\.ts$/, '$1-$2'],
];

/** Rollup names a chunk after a file of it, which leaves many that are `index` or alike. */
export function chunkFileName({ name, facadeModuleId, moduleIds }) {
  const id = (facadeModuleId ?? moduleIds.at(-1)).replace('\0', '');
  const file = path.relative(SOURCE, id).replaceAll(path.sep, '/');
  const rule = NAMES.find(([pattern]) => pattern.test(file));
  return `${rule ? file.replace(...rule) : name}-[hash].js`;
}
