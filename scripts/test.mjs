import { ensureChrome } from './chrome.mjs';
import { ensurePackages, run } from './setup.mjs';

ensurePackages();
ensureChrome();
run('npm run --silent lint');
run('tsc -p tsconfig.headless.json');
// The build's declarations are the type check of the whole source.
run('node scripts/build.mjs');
run('vitest run --project unit --project e2e --project released');
run('web-test-runner');
