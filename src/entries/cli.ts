#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { dispatcher } from '../api/dispatch.js';
import { generateTier } from '../solvers/optimal/index.js';
import { TIERS } from '../solvers/optimal/tables.js';
import { runCommand } from './cli/command.js';

/** This file is built to `dist/lib/`. */
const packaged = fileURLToPath(new URL('../tables/', import.meta.url));

// A reader such as `head` closes the pipe when it has had enough, which is no fault.
for (const output of [process.stdout, process.stderr]) {
  output.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code === 'EPIPE') process.exit();
    process.stderr.write(`n-cube: ${message}\n`, () => process.exit(1));
  });
}

process.exitCode = await runCommand(
  process.argv.slice(2),
  {
    packaged,
    tiers: TIERS,
    generateTier: (spec, context) => generateTier(spec, context, dispatcher),
  },
  process,
);
// After a usage error, input that is still open must not keep the process waiting.
process.stdin.destroy();
