import { execFile } from 'node:child_process';

/** A consumer's shell has none of what npm and Vitest set for this process. */
const OURS = /^(NODE_ENV|VITEST.*|npm_(package|lifecycle)_.*|npm_config_local_prefix)$/;

export const consumerEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name))),
  NO_COLOR: '1',
};

/** Resolves however the command ends. */
export function attempt(cwd, command, ...args) {
  return new Promise((resolve) => {
    const options = { cwd, env: consumerEnv, maxBuffer: 2 ** 26 };
    execFile(command, args, options, (error, stdout, stderr) => resolve({ error, stdout, stderr }));
  });
}

/** Resolves with what the command printed, or rejects with it if the command fails. */
export async function run(cwd, command, ...args) {
  const { error, stdout } = await attempt(cwd, command, ...args);
  if (error) throw new Error(`${error.message}\n${stdout}`);
  return stdout;
}

export const npm = (cwd, ...args) =>
  run(cwd, 'npm', ...args, '--prefer-offline', '--no-audit', '--no-fund');

/** The path of a package's command, from the project that has installed it. */
export const bin = (name) => `node_modules/.bin/${name}`;
