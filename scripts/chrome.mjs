import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const APPLICATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((root) =>
    path.join(process.env[root] ?? '', 'Google/Chrome/Application/chrome.exe'),
  ),
];

export const isRoot = process.getuid?.() === 0;

export const CHROME_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--enable-unsafe-swiftshader',
  ...(isRoot ? ['--no-sandbox'] : []),
];

export function findOnPath(...commands) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return commands
    .flatMap((command) => folders.map((folder) => path.join(folder, command)))
    .find(existsSync);
}

export function findChrome() {
  return process.env.CHROME_PATH || findOnPath(...COMMANDS) || APPLICATIONS.find(existsSync);
}

export function installDebianPackages(packages) {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-y', '-qq', ...packages], options);
}

/** Makes sure that there is a browser to test in, or says what to install. */
export function ensureChrome() {
  if (!findChrome() && isRoot && findOnPath('apt-get')) installDebianPackages(['chromium']);
  const chrome = findChrome();
  if (chrome && existsSync(chrome)) return;
  console.error(
    chrome
      ? `CHROME_PATH is ${chrome}, but there is no such file.`
      : 'The tests need Chrome or Chromium. On Debian, run `sudo apt-get install chromium`.\n' +
          'Elsewhere, install Google Chrome, or set CHROME_PATH to a browser’s executable.',
  );
  process.exit(1);
}

export async function launchChrome({ args = [], ...options } = {}) {
  const { default: puppeteer } = await import('puppeteer-core');
  return puppeteer.launch({
    executablePath: findChrome(),
    args: [...CHROME_FLAGS, ...args],
    ...options,
  });
}
