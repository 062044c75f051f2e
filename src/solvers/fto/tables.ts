/** The distance tables of all three phases, laid end to end in one download. */

import type { Job } from '../../core/job.js';
import type { TableSpec } from '../../core/table.js';
import type { TaskContext } from '../../core/task.js';
import { distanceTable, productGraph, type StateGraph } from '../../search/distance-table.js';
import { range, sum } from '../../util/numbers.js';
import { once } from '../../util/once.js';
import { buildCoordinates, type Coordinate, type Coordinates } from './coordinates.js';
import hashes from './hashes.json' with { type: 'json' };
import { PHASE1_MOVES, PHASE2_MOVES, PHASE3_MOVES } from './moves.js';
import { SideCentres } from './side-centres.js';

const NAME = 'fto';

export interface Tables extends Coordinates {
  readonly sideCentres: SideCentres;
  /** Exact, at `edges * centreTriangles.size + triangles`. */
  readonly phase1Distances: Uint8Array;
  /** A lower bound for phase 2, at `sideCentres.indexOf`. */
  readonly centreDistances: Uint8Array;
  /** A lower bound for phase 2, at a value of `pairs`. */
  readonly pairDistances: Uint8Array;
  /** For a distance and a value of `pairs`, a bit for each move that leads within that distance. */
  readonly pairMoves: readonly Uint16Array[];
  /** Exact, at `corners * phase3Edges.size + edges`. */
  readonly phase3Distances: Uint8Array;
}

/** Phase 3's moves keep triangles by their corners, so the goals are all that those moves reach. */
function pairGraph({ size, moves }: Coordinate): StateGraph {
  const next = (state: number, move: number): number => moves[state * PHASE2_MOVES + move];
  const goals = new Set([0]);
  for (const goal of goals) {
    for (let move = 0; move < PHASE3_MOVES; move++) goals.add(next(goal, move));
  }
  return { size, moveCount: PHASE2_MOVES, goals, next };
}

const layout = once(() => {
  const coordinates = buildCoordinates();
  const sideCentres = new SideCentres(coordinates.sideEdges, coordinates.sideTriangles);
  const graphs: StateGraph[] = [
    productGraph(coordinates.edges, coordinates.centreTriangles, PHASE1_MOVES),
    { size: sideCentres.size, moveCount: PHASE2_MOVES, goals: [0], next: sideCentres.next },
    pairGraph(coordinates.pairs),
    productGraph(coordinates.phase3Corners, coordinates.phase3Edges, PHASE3_MOVES),
  ];
  return { coordinates, sideCentres, graphs };
});

/** Where a graph's table starts. */
function offsetOf(graph: number): number {
  return sum(
    layout()
      .graphs.slice(0, graph)
      .map(({ size }) => size),
  );
}

function tablesIn(bytes: Uint8Array): Omit<Tables, 'pairMoves'> {
  const { coordinates, sideCentres, graphs } = layout();
  const end = offsetOf(graphs.length);
  if (end !== bytes.length) throw new RangeError(`The FTO's tables take ${end} bytes.`);
  const [phase1Distances, centreDistances, pairDistances, phase3Distances] = graphs.map((_, at) =>
    bytes.subarray(offsetOf(at), offsetOf(at + 1)),
  );
  const distances = { phase1Distances, centreDistances, pairDistances, phase3Distances };
  return { ...coordinates, sideCentres, ...distances };
}

async function generate(target: Uint8Array, context: TaskContext): Promise<void> {
  const { sideCentres, centreDistances } = tablesIn(target);
  for (const [at, graph] of layout().graphs.entries()) {
    target.set(await distanceTable(graph, context), offsetOf(at));
    context.report({ phase: 'generate', fraction: offsetOf(at + 1) / target.length });
  }
  for (let index = 0; index < centreDistances.length; index++) {
    centreDistances[index] = centreDistances[sideCentres.canonical(index)];
  }
}

const DISTANCES: TableSpec = { name: NAME, byteLength: 3_015_600, hashes: hashes[NAME], generate };

export const TABLES: readonly TableSpec[] = [DISTANCES];

/** No value of `pairs` is further than this from solved. */
const PAIR_DEPTH = 8;

function movesWithin(
  limit: number,
  { size, moves }: Coordinate,
  distances: Uint8Array,
): Uint16Array {
  const bits = new Uint16Array(size);
  for (let value = 0; value < size; value++) {
    for (let move = 0; move < PHASE2_MOVES; move++) {
      if (distances[moves[value * PHASE2_MOVES + move]] <= limit) bits[value] |= 1 << move;
    }
  }
  return bits;
}

let loaded: Tables | undefined;

export async function loadTables(job: Job): Promise<Tables> {
  if (loaded) return loaded;
  const tables = tablesIn(await job.table(DISTANCES));
  const pairMoves = range(PAIR_DEPTH).map((limit) =>
    movesWithin(limit, tables.pairs, tables.pairDistances),
  );
  return (loaded = { ...tables, pairMoves });
}
