import path from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import esbuild from 'rollup-plugin-esbuild';
import { browserMediabunny } from './scripts/build/browser-mediabunny.mjs';
import { BROWSERS } from './scripts/build/browsers.mjs';
import { chunkFileName, sharedHash } from './scripts/build/chunk-names.mjs';
import { compileHints } from './scripts/build/compile-hints.mjs';
import { embed, selfHostedWorker } from './scripts/build/embed.mjs';
import { dropExportAliases } from './scripts/build/export-aliases.mjs';
import { slimLit } from './scripts/build/slim-lit.mjs';
import { minifyChunks, minifyTemplates } from './scripts/build/minify.mjs';
import { licenceNotices } from './scripts/build/notices.mjs';
import { retryableChunks } from './scripts/build/retryable-chunks.mjs';
import { slimThree } from './scripts/build/slim-three.mjs';

const ENTRIES = ['index', 'element', 'core', 'scramble', 'solve', 'svg', 'scan', 'cli'];

/** `import.meta.builtFile` is a chunk's own file name, by which it can tell if a bundler moved it. */
const builtFile = {
  name: 'built-file',
  resolveImportMeta: (property, { chunkId }) =>
    property === 'builtFile' ? JSON.stringify(chunkId) : null,
};

/** This project may itself be inside a `node_modules`. */
const isPackage = (id) => path.relative(import.meta.dirname, id).includes('node_modules');

/** The source maps leave packages out, since those would be much of their size. */
const unmappedPackages = {
  name: 'unmapped-packages',
  transform: (code, id) => (isPackage(id) ? { code, map: { mappings: '' } } : null),
};

const compile = () => [
  slimThree(),
  browserMediabunny(),
  embed(),
  builtFile,
  unmappedPackages,
  nodeResolve(),
  esbuild({ target: BROWSERS, loaders: { '.json': 'json' } }),
  minifyTemplates(),
];

/** The package's entries. The consumer's bundler brings Lit, and minifies. */
export const library = {
  input: Object.fromEntries(ENTRIES.map((name) => [name, `src/entries/${name}.ts`])),
  external: [/^lit(\/|$)/, /^node:/],
  plugins: compile(),
  output: {
    dir: 'dist/lib',
    chunkFileNames: chunkFileName,
    sourcemap: true,
    // Hoisting adds bare imports, and esbuild warns a consumer of each one.
    hoistTransitiveImports: false,
    plugins: [licenceNotices()],
  },
};

/** The script-tag build: everything included, and as little as possible loaded at first. */
export const scriptTag = {
  input: { 'n-cube': 'src/entries/index.ts' },
  plugins: [slimLit(), ...compile(), selfHostedWorker()],
  output: {
    dir: 'dist',
    chunkFileNames: (chunk) => `chunks/${chunkFileName(chunk)}`,
    sourcemap: true,
    plugins: [
      retryableChunks(),
      ...minifyChunks(),
      dropExportAliases(),
      licenceNotices(),
      compileHints(),
      sharedHash(),
    ],
  },
};

export default [library, scriptTag];
