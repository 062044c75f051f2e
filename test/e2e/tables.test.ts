import path from 'node:path';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { launchChrome } from '../../scripts/chrome.mjs';
import { serveFolder } from '../../scripts/serve.mjs';
import { CHUNK_BYTES } from '../../src/core/table.js';
import { chunksOf } from '../../src/tables/chunks.js';
import { writeTable } from '../../src/tables/folder.js';
import { pinned } from '../support/pinned.js';
import { syntheticSpec } from '../support/synthetic-table.js';

const PAGE = '<!doctype html><title>Tables</title><link rel="icon" href="data:,">';
const sendPage = (response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end(PAGE);

let browser, page, site, host, folder, workerSource, small, large;
/** Answers a chunk request in the host's place, unless it returns false. */
let misbehave;
let serial = 0;

async function openTab(context = browser) {
  const tab = await context.newPage();
  await tab.goto(site.origin);
  return tab;
}

async function hostedTable(name, byteLength) {
  const { spec, bytes } = await pinned(syntheticSpec(name, byteLength));
  await writeTable(folder, spec, bytes);
  return spec;
}

/** The same table under a name that no cache has seen. The host ignores the added number. */
const fresh = ({ name, byteLength, hashes }) => ({
  name: `${name}~${serial++}`,
  byteLength,
  hashes,
});
const pathsOf = (table) => chunksOf(table).map(({ file }) => `/${file}`);

beforeAll(async () => {
  folder = await mkdtemp(path.join(tmpdir(), 'n-cube-host-'));
  small = await hostedTable('small', 50_000);
  large = await hostedTable('large', 2 * CHUNK_BYTES + 1000);
  site = await serveFolder(folder, { intercept: (_, response) => sendPage(response) });
  host = await serveFolder('dist', {
    async intercept({ url }, response) {
      if (!url.includes('~')) return false;
      const body = await readFile(path.join(folder, url.replace(/~\d+/, '')));
      response.setHeader('Cache-Control', 'no-store');
      if (!misbehave || (await misbehave(response, body, url)) === false) response.end(body);
      return true;
    },
  });
  const entryPoints = ['test/support/table-worker.ts'];
  workerSource = (await build({ entryPoints, bundle: true, write: false })).outputFiles[0].text;
  browser = await launchChrome();
  page = await openTab();
});

afterAll(async () => {
  await Promise.all([browser?.close(), site?.close(), host?.close()]);
  await rm(folder, { recursive: true });
});

beforeEach(() => {
  misbehave = undefined;
  host.requests.length = 0;
});

/** Loads a table in a new worker, which has nothing in memory. */
async function load(table, options = {}, tab = page) {
  const result = await tab.evaluate(
    (source, request) =>
      new Promise((resolve, reject) => {
        globalThis.worker = new Worker(URL.createObjectURL(new Blob([source])));
        Object.assign(globalThis.worker, {
          onmessage: ({ data }) => resolve(data),
          onerror: reject,
        });
        globalThis.worker.postMessage(request);
      }),
    workerSource,
    { table, tablesUrl: `${host.origin}/`, ...options },
  );
  const isGenerated = ({ phase, fraction }) => phase === 'generate' && fraction === 1;
  return { ...result, generated: result.progress.some(isGenerated) };
}

const GENERATES = { generates: true };
const FETCHED = { outcome: 'right', generated: false };
const GENERATED = { outcome: 'right', generated: true };

/** Runs `change(store)` on the cache, in the page. */
const alterCache = (change, argument) =>
  page.evaluate(`new Promise((resolve) => {
    indexedDB.open('n-cube-tables').onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction('chunks', 'readwrite');
      (${change})(transaction.objectStore('chunks'), ${JSON.stringify(argument)});
      transaction.oncomplete = () => resolve(database.close());
    };
  })`);

test('a first visit fetches each chunk once, with progress, and a second fetches nothing', async () => {
  const table = fresh(large);
  const first = await load(table, { upTo: 'host' });
  const fractions = first.progress.map(({ fraction }) => fraction);
  expect(first).toMatchObject(FETCHED);
  expect(fractions.length).toBeGreaterThan(1);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
  expect(await load(table, { upTo: 'cache' })).toEqual({ ...FETCHED, progress: [] });
  expect(host.requests.toSorted()).toEqual(pathsOf(table).sort());
});

test('the chunks are asked for together', async () => {
  misbehave = () => vi.waitUntil(() => host.requests.length === 3, 10_000).then(() => false);
  expect(await load(fresh(large))).toMatchObject(FETCHED);
});

describe('a host that gives', () => {
  const flipped = (body) => body.map((byte, at) => (at === body.length >> 1 ? byte ^ 1 : byte));

  test.each([
    ['404', (response) => response.writeHead(404).end()],
    ['500', (response) => response.writeHead(500).end()],
    ['a page with status 200', sendPage],
    ['a truncated chunk', (response, body) => response.end(body.subarray(0, -100))],
    ['a flipped byte', (response, body) => response.end(flipped(body))],
    ['valid gzip of other bytes', (response) => response.end(gzipSync(Buffer.alloc(50_000)))],
    ['gzip of too many bytes', (response) => response.end(gzipSync(Buffer.alloc(1e6)))],
    ['too long an answer', (response) => response.write(Buffer.alloc(1e6))],
  ])('%s leads to an error, or to generating the table once', async (_, answer) => {
    misbehave = (response, body) => void answer(response, body);
    const table = fresh(small);
    const refused = await load(table, { upTo: 'host' });
    expect(refused).toMatchObject({ outcome: 'tables', generated: false });
    expect(refused.message).toContain(host.origin);
    expect(await load(table, GENERATES)).toMatchObject(GENERATED);
    expect(await load(table)).toMatchObject(FETCHED);
    expect(host.requests.length).toBeLessThanOrEqual(2);
  });

  test('a trickle loses to the generator, and is hung up on', async () => {
    const responses = [];
    misbehave = (response, body) => {
      responses.push(response);
      response.write(body.subarray(0, 100));
    };
    const table = fresh(large);
    expect(await load(table, GENERATES)).toMatchObject(GENERATED);
    await vi.waitUntil(() => responses.every((response) => response.destroyed), 10_000);
    expect(await load(table, { upTo: 'cache' })).toMatchObject(FETCHED);
  });

  test.each([
    ['names the file’s own gzip', (body) => body],
    ['zips the file again', gzipSync],
  ])('a Content-Encoding that %s is understood', async (_, encode) => {
    misbehave = (response, body) =>
      response.writeHead(200, { 'Content-Encoding': 'gzip' }).end(encode(body));
    expect(await load(fresh(small))).toMatchObject(FETCHED);
  });
});

describe('an interruption', () => {
  const isCached = (table, chunk) =>
    page.evaluate(
      (key) =>
        new Promise((resolve) => {
          indexedDB.open('n-cube-tables').onsuccess = ({ target: { result: database } }) => {
            const count = database.transaction('chunks').objectStore('chunks').count(key);
            count.onsuccess = () => resolve(count.result > 0);
            database.close();
          };
        }),
      `${table.name}@${chunk * CHUNK_BYTES}`,
    );

  /** The host sends the first chunk, and leaves the others to `rest` once that is cached. */
  function afterFirstChunk(table, rest) {
    misbehave = async (response, _, url) => {
      if (url === pathsOf(table)[0]) return false;
      await vi.waitUntil(() => isCached(table, 0), 30_000);
      return void (await rest(response, url));
    };
  }

  async function expectResumed(table) {
    misbehave = undefined;
    host.requests.length = 0;
    expect(await load(table)).toMatchObject(FETCHED);
    expect(host.requests.toSorted()).toEqual(pathsOf(table).slice(1).sort());
  }

  test('by going offline is resumed from', async () => {
    const table = fresh(large);
    afterFirstChunk(table, (response) => response.destroy());
    expect((await load(table, { upTo: 'host' })).outcome).toBe('tables');
    await expectResumed(table);
  });

  test('by an abort closes the requests, and is resumed from', async () => {
    const table = fresh(large);
    const unanswered = [];
    afterFirstChunk(table, async (response) => {
      if (unanswered.push(response) === 2) await page.evaluate("worker.postMessage('abort')");
    });
    expect(await load(table)).toMatchObject({ outcome: 'AbortError', generated: false });
    await vi.waitUntil(() => unanswered.every((response) => response.destroyed), 10_000);
    await expectResumed(table);
  });

  test('by a worker’s termination frees its lock, and is resumed from', async () => {
    const table = fresh(large);
    await new Promise((resolve) => {
      afterFirstChunk(table, resolve);
      load(table).catch(() => undefined);
    });
    await page.evaluate('worker.terminate()');
    await expectResumed(table);
  });

  test('of one chunk is retried', async () => {
    const table = fresh(large);
    afterFirstChunk(table, (response) => {
      misbehave = undefined;
      response.writeHead(503).end();
    });
    expect(await load(table, { upTo: 'host' })).toMatchObject(FETCHED);
    expect(host.requests.length).toBeGreaterThan(3);
  });
});

describe('the cache', () => {
  test('has its damaged entries fetched again', async () => {
    const table = fresh(large);
    await load(table);
    await alterCache(
      (store, [name, chunkBytes]) => {
        store.put('not bytes', `${name}@0`);
        store.put(new Uint8Array(1000), `${name}@${2 * chunkBytes}`);
      },
      [table.name, CHUNK_BYTES],
    );
    host.requests.length = 0;
    expect((await load(table, { upTo: 'cache' })).outcome).toBe('tables');
    expect(await load(table)).toMatchObject(FETCHED);
    expect(await load(table, { upTo: 'cache' })).toMatchObject(FETCHED);
    expect(host.requests.toSorted()).toEqual(pathsOf(table).toSpliced(1, 1).sort());
  });

  test('may be full', async () => {
    const context = await browser.createBrowserContext();
    const tab = await openTab(context);
    const session = await tab.createCDPSession();
    await session.send('Storage.overrideQuotaForOrigin', { origin: site.origin, quotaSize: 1 });
    const table = fresh(small);
    expect(await load(table, {}, tab)).toMatchObject(FETCHED);
    expect(await load(table, {}, tab)).toMatchObject(FETCHED);
    expect(host.requests).toHaveLength(2);
    await context.close();
  });

  test.each(['no IndexedDB', 'storage denied'])('is optional: %s', async (condition) => {
    const [table, conditions] = [fresh(small), [condition]];
    expect(await load(table, { conditions })).toMatchObject(FETCHED);
    expect((await load(table, { conditions, upTo: 'cache' })).outcome).toBe('tables');
  });

  test('accepts a table that was generated elsewhere', async () => {
    expect((await load(fresh(large), { keep: true, upTo: 'cache' })).outcome).toBe('right');
    expect(host.requests).toEqual([]);
  });
});

test('a plain http: page checks its chunks too, and two workers there do not clash', async () => {
  const options = { conditions: ['no crypto.subtle', 'no Web Locks'] };
  const table = fresh(small);
  expect(await Promise.all([load(table, options), load(table, options)])).toMatchObject([
    FETCHED,
    FETCHED,
  ]);
  misbehave = (response) => response.end(gzipSync(Buffer.alloc(table.byteLength)));
  expect(await load(fresh(small), { ...options, ...GENERATES })).toMatchObject(GENERATED);
});

test('two tabs at once download a table once, or generate it once', async () => {
  const tabs = [page, await openTab()];
  const inBoth = (table, options) => Promise.all(tabs.map((tab) => load(table, options, tab)));
  const bothHaveAsked = () =>
    vi.waitUntil(
      () => page.evaluate('navigator.locks.query().then((locks) => locks.pending.length)'),
      10_000,
    );
  const shared = fresh(large);
  misbehave = () => bothHaveAsked().then(() => false);
  expect(await inBoth(shared)).toMatchObject([FETCHED, FETCHED]);
  expect(host.requests.toSorted()).toEqual(pathsOf(shared).sort());

  misbehave = (response) => void response.writeHead(404).end();
  const results = await inBoth(fresh(large), GENERATES);
  expect(results.toSorted((a, b) => a.generated - b.generated)).toMatchObject([FETCHED, GENERATED]);
  await tabs[1].close();
});

test('a table that cannot be allocated is out-of-memory', async () => {
  expect((await load({ name: 'vast', byteLength: 2 ** 45 })).outcome).toBe('out-of-memory');
});

test('the built library solves from a second origin, and fetches its table only once', async () => {
  const solveAfresh = async () => {
    await page.reload();
    return page.evaluate(`(async () => {
      const { Cube } = await import('${host.origin}/lib/core.js');
      const { solve } = await import('${host.origin}/lib/solve.js');
      const cube = Cube.solved().apply("R U F' D2 L B' U R2 D' F L2 B");
      const phases = new Set();
      const { moves } = await solve(cube, { timeMs: 0, onProgress: ({ phase }) => phases.add(phase) });
      return { solved: cube.apply(moves).isSolved, phases: [...phases].filter((phase) => phase !== 'search') };
    })()`);
  };
  expect((await solveAfresh()).solved).toBe(true);
  // The solve does not wait for the cache; the table's lock is held until that is written.
  await page.waitForFunction('navigator.locks.query().then(({ held }) => held.length === 0)');
  expect(await solveAfresh()).toEqual({ solved: true, phases: [] });
  expect(host.requests.filter((url) => url.startsWith('/tables/'))).toHaveLength(1);
});
