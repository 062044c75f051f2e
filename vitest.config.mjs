import { defineConfig } from 'vitest/config';
import { embed } from './scripts/build/embed.mjs';

/** Generous, so that a slow machine fails nothing: speed is the benchmarks' subject. */
const timeouts = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 60_000, interval: 100 } },
};

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        plugins: [embed()],
        test: {
          name: 'unit',
          include: ['src/**/*.test.ts'],
          exclude: ['**/*.browser.test.ts'],
          // Files share their modules, so that each table is loaded once.
          isolate: false,
          ...timeouts,
        },
      },
      ...['e2e', 'released', 'slow'].map((name) => ({
        plugins: [embed()],
        test: { name, include: [`test/${name}/*.test.ts`], ...timeouts },
      })),
      {
        plugins: [embed()],
        test: {
          name: 'bundled',
          include: ['test/e2e/{render,marks}.test.ts'],
          provide: { bundler: 'esbuild' },
          ...timeouts,
        },
      },
      {
        test: {
          name: 'compat',
          include: ['test/compat/*.test.ts'],
          globalSetup: 'test/compat/support/install.ts',
          ...timeouts,
          testTimeout: 300_000,
          hookTimeout: 300_000,
        },
      },
    ],
  },
});
