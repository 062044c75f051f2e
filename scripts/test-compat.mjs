import { ensureChrome, findOnPath, installDebianPackages, isRoot } from './chrome.mjs';
import { ensurePackages, run } from './setup.mjs';

/** Firefox, WebKit, a display for them, software WebGL, and git to install from. */
const DEBIAN_PACKAGES = [
  ...['firefox-esr', 'webkit2gtk-driver', 'xvfb', 'xauth', 'dbus-x11'],
  ...['libgl1-mesa-dri', 'libegl1', 'libgles2', 'libgl1', 'git'],
];
const PROGRAMS = [['firefox-esr', 'firefox'], ['WebKitWebDriver'], ['Xvfb'], ['git']];

const missingPrograms = () => PROGRAMS.filter((names) => !findOnPath(...names));

function ensureEngines() {
  if (missingPrograms().length > 0 && isRoot && findOnPath('apt-get')) {
    installDebianPackages(['--no-install-recommends', ...DEBIAN_PACKAGES]);
  }
  const missing = missingPrograms().map((names) => names.at(-1));
  if (missing.length === 0) return;
  console.error(
    `These tests need Linux, with ${missing.join(', ')}. On Debian, run:\n` +
      `sudo apt-get install ${DEBIAN_PACKAGES.join(' ')}`,
  );
  process.exit(1);
}

ensurePackages();
ensureChrome();
ensureEngines();
run('node scripts/build.mjs');
run('npm run --silent tables');
run('vitest run --project slow --project bundled');
run('vitest run --project compat');
