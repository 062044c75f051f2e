import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { testJob } from '../../../../test/support/job.js';
import { CHUNK_BYTES } from '../../../core/table.js';
import { CLASS_COUNT } from '../assembly/layout.js';
import { allocate, Engine } from '../engine.js';
import { specOf, TIERS } from '../tables.js';
import { STORED_TIERS } from '../tiers.js';
import { cornerClasses } from './corners.js';
import { TableGenerator } from './generator.js';
import { classBytes } from './pattern-table.js';

const job = testJob();

describe('the tiers', () => {
  it('are named after their sizes', () => {
    expect(cornerClasses().representatives).toHaveLength(CLASS_COUNT);
    const names = TIERS.map(({ byteLength }) => `optimal-${Math.round(byteLength / 1e6)}`);
    expect(TIERS.map(({ name }) => name)).toEqual(names);
  });

  it('match the pinned hash of their last chunk, with the kernel and without', async () => {
    const scalar = await TableGenerator.create(job);
    for (const tier of STORED_TIERS) {
      const engine = new Engine(await allocate(tier), tier, 0);
      const first = CLASS_COUNT - Math.ceil(CHUNK_BYTES / classBytes(tier));
      await engine.generate(first, CLASS_COUNT, job);
      // The scalar generator overwrites the last few classes, so the hash checks both.
      for (let cornerClass = CLASS_COUNT - 4; cornerClass < CLASS_COUNT; cornerClass++) {
        await scalar.fill(engine.table, tier, cornerClass, job);
      }
      const { hashes } = specOf(tier);
      const lastChunk = engine.table.subarray((hashes.length - 1) * CHUNK_BYTES);
      expect(createHash('sha256').update(lastChunk).digest('hex')).toBe(hashes.at(-1));
    }
  });
});
