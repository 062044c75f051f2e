/** Serves the manual. `node scripts/storybook.mjs build` writes it to `storybook-static/`. */

import { ensurePackages, run } from './setup.mjs';

ensurePackages();
run('node scripts/build.mjs script-tag tables');
// Only now are its packages sure to be there.
const { buildManifest } = await import('./build/manifest.mjs');
await buildManifest();
run(
  process.argv.includes('build')
    ? 'storybook build'
    : 'storybook dev --host 127.0.0.1 --port 6006 --ci --no-version-updates',
);
