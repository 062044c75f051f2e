import { nodeResolve } from '@rollup/plugin-node-resolve';
import esbuild from 'rollup-plugin-esbuild';
import { chunkFileName, sharedHash } from './scripts/build/chunk-names.mjs';
import { bundleAllPrograms, embed } from './scripts/build/embed.mjs';
import { dropExportAliases } from './scripts/build/export-aliases.mjs';
import { importableLit } from './scripts/build/importable-lit.mjs';
import { minifyChunks, minifyTemplates } from './scripts/build/minify.mjs';
import { retryableChunks } from './scripts/build/retryable-chunks.mjs';
import { slimThree } from './scripts/build/slim-three.mjs';

const ENTRIES = ['index', 'element', 'core', 'scramble', 'solve', 'svg', 'cli'];

/** `import.meta.builtFile` is a chunk's own file name, by which it can tell if a bundler moved it. */
const builtFile = {
  name: 'built-file',
  resolveImportMeta: (property, { chunkId }) =>
    property === 'builtFile' ? JSON.stringify(chunkId) : null,
};

const compile = () => [
  embed(),
  builtFile,
  nodeResolve(),
  esbuild({ target: 'es2022', loaders: { '.json': 'json' } }),
];

const selfHostedWorker = {
  name: 'self-hosted-worker',
  async generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'worker.js', source: await bundleAllPrograms() });
  },
};

/** The package's entries. The consumer's bundler brings lit and three. */
export const library = {
  input: Object.fromEntries(ENTRIES.map((name) => [name, `src/entries/${name}.ts`])),
  external: [/^(lit|three)(\/|$)/, /^node:/],
  plugins: compile(),
  output: { dir: 'dist/lib', chunkFileNames: chunkFileName },
};

/** The script-tag build: everything included, and as little as possible loaded at first. */
export const scriptTag = {
  input: { 'n-cube': 'src/entries/index.ts' },
  plugins: [slimThree(), importableLit(), ...compile(), minifyTemplates(), selfHostedWorker],
  output: {
    dir: 'dist',
    chunkFileNames: (chunk) => `chunks/${chunkFileName(chunk)}`,
    plugins: [retryableChunks(), minifyChunks(), dropExportAliases(), sharedHash()],
  },
};

export default [library, scriptTag];
