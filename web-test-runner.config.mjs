import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { emulateMediaPlugin, sendKeysPlugin } from '@web/test-runner-commands/plugins';
import { CHROME_FLAGS, findChrome } from './scripts/chrome.mjs';

/** Lets a test send real input: a list of DevTools protocol calls, made in order. */
function devToolsPlugin() {
  const clients = new WeakMap();
  return {
    name: 'devtools',
    async executeCommand({ command, payload, session }) {
      if (command !== 'devtools') return undefined;
      const page = session.browser.getPage(session.id);
      if (!clients.has(page)) clients.set(page, await page.createCDPSession());
      for (const [method, parameters] of payload) await clients.get(page).send(method, parameters);
      return true;
    },
  };
}

export default {
  files: 'src/**/*.browser.test.ts',
  hostname: '127.0.0.1',
  nodeResolve: true,
  // Hidden tabs get no animation frames.
  concurrency: 1,
  browsers: [
    chromeLauncher({ launchOptions: { executablePath: findChrome(), args: CHROME_FLAGS } }),
  ],
  plugins: [esbuildPlugin({ ts: true }), sendKeysPlugin(), emulateMediaPlugin(), devToolsPlugin()],
  testFramework: { config: { timeout: 60_000 } },
  testsFinishTimeout: 600_000,
  filterBrowserLogs: ({ args }) => !/GL Driver Message/.test(args[0]),
};
