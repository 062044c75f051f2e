/**
 * Lays move and symmetry tables end to end in one buffer, so that they can be downloaded. Each is
 * quick to compute, but not in a new worker, whose code is not yet compiled: there they would take
 * longer than all the rest of its first solve.
 */

import type { TaskContext } from '../../core/task.js';
import { sum } from '../../util/numbers.js';

type Values = Uint16Array | Int32Array;

export interface Lookup<Type extends Values = Values> {
  readonly byteLength: number;
  view(buffer: ArrayBufferLike, offset: number): Type;
  build(): ArrayLike<number>;
}

type Layout = Readonly<Record<string, Lookup>>;

export type Views<Of extends Layout> = {
  readonly [Name in keyof Of]: ReturnType<Of[Name]['view']>;
};

/** Padded, so that whatever follows is aligned for 32-bit values. */
export function uint16Table(length: number, build: Lookup['build']): Lookup<Uint16Array> {
  const byteLength = Math.ceil(length / 2) * Int32Array.BYTES_PER_ELEMENT;
  return { byteLength, build, view: (buffer, offset) => new Uint16Array(buffer, offset, length) };
}

export function int32Table(length: number, build: Lookup['build']): Lookup<Int32Array> {
  const byteLength = length * Int32Array.BYTES_PER_ELEMENT;
  return { byteLength, build, view: (buffer, offset) => new Int32Array(buffer, offset, length) };
}

export function lookupBytes(layout: Layout): number {
  return sum(Object.values(layout).map(({ byteLength }) => byteLength));
}

export function viewLookups<Of extends Layout>(layout: Of, bytes: Uint8Array): Views<Of> {
  const views: Record<string, Values> = {};
  let offset = bytes.byteOffset;
  for (const [name, lookup] of Object.entries(layout)) {
    views[name] = lookup.view(bytes.buffer, offset);
    offset += lookup.byteLength;
  }
  return views as Views<Of>;
}

export async function buildLookups(
  layout: Layout,
  bytes: Uint8Array,
  context: TaskContext,
): Promise<void> {
  for (const [name, view] of Object.entries(viewLookups(layout, bytes))) {
    view.set(layout[name].build());
    await context.checkpoint();
  }
}
