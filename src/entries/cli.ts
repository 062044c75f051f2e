#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { dispatcher } from '../api/dispatch.js';
import { generateTier } from '../solvers/optimal/index.js';
import { TIERS } from '../solvers/optimal/tables.js';
import { runCommand } from './cli/command.js';

/** This file is built to `dist/lib/`. */
const packaged = fileURLToPath(new URL('../tables/', import.meta.url));

process.exitCode = await runCommand(
  process.argv.slice(2),
  {
    packaged,
    tiers: TIERS,
    generateTier: (spec, context) => generateTier(spec, context, dispatcher),
  },
  process,
);
