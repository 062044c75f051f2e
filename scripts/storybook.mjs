/** Serves the manual. `node scripts/storybook.mjs build` writes it to `storybook-static/`. */

import { ensurePackages, run } from './setup.mjs';

ensurePackages();
run('node scripts/build.mjs script-tag tables manifest');
run(
  process.argv.includes('build')
    ? 'storybook build'
    : 'storybook dev --host 127.0.0.1 --port 6006 --ci --no-version-updates',
);
