import { ensurePackages, run } from './setup.mjs';

const DEFAULT_PORT = 8080;

function fail(message) {
  console.error(message);
  process.exit(1);
}

const { PORT } = process.env;
if (PORT && !(/^\d+$/.test(PORT) && Number(PORT) < 2 ** 16)) {
  fail(`PORT must be a number from 0 to 65535, not “${PORT}”.`);
}

ensurePackages();
run('node scripts/build.mjs library script-tag tables');

// Only now are the server's packages sure to be there.
const { serveDemo } = await import('./serve-demo.mjs');

async function listen(port) {
  try {
    return await serveDemo({ port });
  } catch (error) {
    if (error.code === 'EADDRINUSE' && !PORT) return listen(port + 1);
    return fail(`Port ${port} cannot be used (${error.code}). Set PORT to another.`);
  }
}

const { site } = await listen(Number(PORT || DEFAULT_PORT));
console.log(`
Playground:  ${site.origin}/
Script:      ${site.origin}/dist/n-cube.js

Press Ctrl+C to stop.`);
