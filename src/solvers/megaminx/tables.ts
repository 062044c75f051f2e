import type { Job } from '../../core/job.js';
import type { TableSpec } from '../../core/table.js';
import type { TaskContext } from '../../core/task.js';
import { distanceTable } from '../../search/distance-table.js';
import type { Tracker } from '../shared/tracker.js';
import hashes from './hashes.json' with { type: 'json' };
import { buildLink, type Link } from './link.js';
import { PLANS } from './plans.js';

const NAME = 'megaminx';

/** How many moves two groups of pieces need, at `first * second.size + second`. */
export interface PairTable {
  readonly first: Tracker;
  readonly second: Tracker;
  readonly distances: Uint8Array;
}

export interface LoadedLink extends Link {
  readonly tables: readonly PairTable[];
}

const links: Link[] = [];

/** A link for each of `PLANS`, with their tables laid end to end in `bytes`. */
async function linksOn(bytes: Uint8Array, control: TaskContext): Promise<LoadedLink[]> {
  while (links.length < PLANS.length) {
    links.push(buildLink(PLANS[links.length]));
    await control.checkpoint();
  }
  let end = 0;
  const loaded = links.map((link) => ({
    ...link,
    tables: link.pairs.map(([first, second]) => {
      const start = end;
      end += first.size * second.size;
      return { first, second, distances: bytes.subarray(start, end) };
    }),
  }));
  if (end !== bytes.length) throw new RangeError(`The Megaminx's tables take ${end} bytes.`);
  return loaded;
}

async function fill({ first, second, distances }: PairTable, control: TaskContext): Promise<void> {
  const moveCount = first.moves.length / first.size;
  const [firstMoves, secondMoves, width] = [first.moves, second.moves, second.size];
  const next = (state: number, move: number): number => {
    const row = (state / width) | 0;
    return (
      firstMoves[row * moveCount + move] * width +
      secondMoves[(state - row * width) * moveCount + move]
    );
  };
  const graph = { size: distances.length, moveCount, goals: [0], next };
  distances.set(await distanceTable(graph, control));
}

const DISTANCES: TableSpec = {
  name: NAME,
  byteLength: 6_366_000,
  hashes: hashes[NAME],
  async generate(target, control) {
    let done = 0;
    for (const table of (await linksOn(target, control)).flatMap(({ tables }) => tables)) {
      await fill(table, control);
      done += table.distances.length;
      control.report({ phase: 'generate', fraction: done / target.length });
    }
  },
};

export const TABLES: readonly TableSpec[] = [DISTANCES];

export async function loadLinks(job: Job): Promise<LoadedLink[]> {
  return linksOn(await job.table(DISTANCES), job);
}
