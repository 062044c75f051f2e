#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { generateTier } from '../catalog/optimal/index.js';
import { TIERS } from '../solvers/optimal/tables.js';
import { runCommand } from './cli/command.js';

/** This file is built to `dist/lib/`. */
const packaged = fileURLToPath(new URL('../tables/', import.meta.url));

process.exitCode = await runCommand(
  process.argv.slice(2),
  { packaged, tiers: TIERS, generateTier },
  process,
);
