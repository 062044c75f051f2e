import { createHash } from 'node:crypto';
import { CHUNK_BYTES } from '../../src/core/table.js';
import { testJob } from './job.js';

/** Generates a table, and gives its bytes and a spec that holds their hashes. */
export async function pinned(spec) {
  const bytes = new Uint8Array(spec.byteLength);
  await spec.generate(bytes, testJob());
  const hashes = Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_, index) =>
    createHash('sha256')
      .update(bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES))
      .digest('hex'),
  );
  return { spec: { ...spec, hashes }, bytes };
}
