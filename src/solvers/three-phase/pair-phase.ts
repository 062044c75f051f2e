/** Phase 3: the centres are finished and the wings paired, so as to leave a solvable 3x3. */

import { F, R, U } from '../../puzzles/cube/faces.js';
import { orientationWith } from '../../puzzles/cube/orientations.js';
import type { StateGraph } from '../../search/distance-table.js';
import { parityOf, range } from '../../util/numbers.js';
import { once } from '../../util/once.js';
import type { Pausable } from '../shared/pausable.js';
import { centreMoves, halfOf, withParity } from './centre-coordinates.js';
import { DepthFirstSearch, MAX_DEPTH, type Phase, type Visitor } from './depth-first-search.js';
import { FRONT_BACK, isWide, PAIR_MOVE_COUNT as MOVE_COUNT, RIGHT_LEFT, UP_DOWN } from './moves.js';
import { distanceFromNeighbour, distanceOf, pairingIndex } from './pairing-table.js';
import { EDGES, pairingOf } from './pairing.js';
import type { Pieces } from './pieces.js';

/** On each axis, which four of its eight slots hold one of its colours. */
const [UPS, RIGHTS, FRONTS] = [UP_DOWN, RIGHT_LEFT, FRONT_BACK].map((first) => halfOf(first, 8));
const PATTERNS = UPS.size;
export const CENTRE_STATES = 2 * PATTERNS ** 3;

const moveTables = once(() => ({
  ups: centreMoves(UPS, MOVE_COUNT),
  rights: centreMoves(RIGHTS, MOVE_COUNT),
  // A 3x3 needs corners and edges of one parity. Each wide half turn changes whether they are.
  fronts: withParity(centreMoves(FRONTS, MOVE_COUNT), MOVE_COUNT, (move) => Number(isWide(move))),
}));

function centreState(ups: number, rights: number, frontsAndParity: number): number {
  return (frontsAndParity * PATTERNS + rights) * PATTERNS + ups;
}

export function centreGraph(): StateGraph {
  const { ups, rights, fronts } = moveTables();
  const [near, far] = [0, PATTERNS - 1];
  // The cube may end up turned over about any axis, which swaps the colours on the other two.
  const goals = [
    [near, near, near],
    [near, far, far],
    [far, near, far],
    [far, far, near],
  ];
  return {
    size: CENTRE_STATES,
    moveCount: MOVE_COUNT,
    goals: goals.map(([up, right, front]) => centreState(up, right, 2 * front)),
    next: (state, move) =>
      centreState(
        ups[(state % PATTERNS) * MOVE_COUNT + move],
        rights[(Math.floor(state / PATTERNS) % PATTERNS) * MOVE_COUNT + move],
        fronts[Math.floor(state / PATTERNS ** 2) * MOVE_COUNT + move],
      ),
  };
}

/** Where a search of this phase starts. */
export interface PairState {
  readonly ups: number;
  readonly rights: number;
  readonly fronts: number;
  readonly pairing: readonly number[];
  readonly pairingDistance: number;
  readonly lowerBound: number;
}

export class PairPhase implements Phase {
  readonly #centreDistances: Uint8Array;
  readonly #pairingTable: Uint8Array;
  readonly #moves = moveTables();
  readonly #indexer = pairingIndex();
  readonly #ups = new Uint8Array(MAX_DEPTH);
  readonly #rights = new Uint8Array(MAX_DEPTH);
  readonly #fronts = new Uint8Array(MAX_DEPTH);
  readonly #pairings = new Uint8Array(MAX_DEPTH * EDGES);
  readonly #pairingDistances = new Uint8Array(MAX_DEPTH);
  readonly #search = new DepthFirstSearch(this, MOVE_COUNT, isWide);

  constructor(centreDistances: Uint8Array, pairingTable: Uint8Array) {
    this.#centreDistances = centreDistances;
    this.#pairingTable = pairingTable;
  }

  /** For pieces that have been through phase 2. */
  stateOf({ centres, wings, cornerParity }: Pieces): PairState {
    const colorIn = (slot: number): number => centres.findIndex((mask) => (mask >> slot) & 1);
    const colors = orientationWith(colorIn(UP_DOWN), colorIn(FRONT_BACK));
    if (!colors) throw new RangeError('The centres are not on their axes.');
    const edgeParity = parityOf(range(EDGES).map((edge) => wings[2 * edge]));
    // Turning the whole cube by a quarter swaps two axes, and is odd on edges but even on corners.
    const heldParity = parityOf([U, R, F].map((face) => colors[face] % 3));
    const ups = UPS.of(centres[colors[U]]);
    const rights = RIGHTS.of(centres[colors[R]]);
    const fronts = 2 * FRONTS.of(centres[colors[F]]) + (cornerParity ^ edgeParity ^ heldParity);
    const pairing = pairingOf(wings);
    const pairingDistance = distanceOf(this.#pairingTable, pairing);
    const centreDistance = this.#centreDistances[centreState(ups, rights, fronts)];
    const lowerBound = Math.max(pairingDistance, centreDistance);
    return { ups, rights, fronts, pairing, pairingDistance, lowerBound };
  }

  search(
    state: PairState,
    length: number,
    previous: number | undefined,
    visit: Visitor,
  ): Pausable<boolean> {
    this.#ups[0] = state.ups;
    this.#rights[0] = state.rights;
    this.#fronts[0] = state.fronts;
    this.#pairings.set(state.pairing);
    this.#pairingDistances[0] = state.pairingDistance;
    return this.#search.visitPaths(length, previous, visit);
  }

  advance(depth: number, move: number, remaining: number): boolean {
    const ups = this.#moves.ups[this.#ups[depth] * MOVE_COUNT + move];
    const rights = this.#moves.rights[this.#rights[depth] * MOVE_COUNT + move];
    const fronts = this.#moves.fronts[this.#fronts[depth] * MOVE_COUNT + move];
    if (this.#centreDistances[centreState(ups, rights, fronts)] > remaining) return false;

    const index = this.#indexer.indexAfter(this.#pairings, depth * EDGES, move);
    const distance = distanceFromNeighbour(
      this.#pairingTable,
      index,
      this.#pairingDistances[depth],
    );
    if (distance > remaining) return false;

    this.#ups[depth + 1] = ups;
    this.#rights[depth + 1] = rights;
    this.#fronts[depth + 1] = fronts;
    this.#indexer.turn(this.#pairings, depth * EDGES, move);
    this.#pairingDistances[depth + 1] = distance;
    return true;
  }
}
