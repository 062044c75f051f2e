/** For each kind of orbit, algorithms that cycle any three of its pieces and move nothing else. */

import { range } from '../../util/numbers.js';
import { placesAtEnd, SLOTS, type OrbitKind } from './orbit.js';

/** A turn of one layer, given as an index into an orbit's `layers`. */
export interface LayerTurn {
  readonly axis: number;
  readonly index: number;
  readonly quarters: number;
}

export type Algorithm = readonly LayerTurn[];

/** The piece in the first slot goes to the second, that one to the third, and that to the first. */
export type Cycle = readonly [number, number, number];

/** By `keyOf`: every eight-move commutator for the cycle or, if it has none, one with setups. */
export type CycleTable = readonly (readonly Algorithm[])[];

export function keyOf(first: number, second: number, third: number): number {
  return (first * SLOTS + second) * SLOTS + third;
}

function invert(step: LayerTurn): LayerTurn {
  return { ...step, quarters: 4 - step.quarters };
}

function stepsOf(kind: OrbitKind): LayerTurn[] {
  return range(3).flatMap((axis) =>
    kind.layers.flatMap((_, index) => [1, 2, 3].map((quarters) => ({ axis, index, quarters }))),
  );
}

function moveOf(kind: OrbitKind, { axis, index, quarters }: LayerTurn): Uint8Array {
  return kind.moves[axis][index][quarters];
}

function carry(kind: OrbitKind, [first, second, third]: Cycle, step: LayerTurn): Cycle {
  const move = moveOf(kind, step);
  return [move[first], move[second], move[third]];
}

/** The cycle that an algorithm makes, if it moves exactly three of the orbit's pieces. */
function cycleOf(kind: OrbitKind, algorithm: Algorithm): Cycle | undefined {
  const places = placesAtEnd();
  for (const step of algorithm) {
    const move = moveOf(kind, step);
    for (let slot = 0; slot < SLOTS; slot++) places[slot] = move[places[slot]];
  }
  const moved = places.filter((place, slot) => place !== slot);
  return moved.length === 3 ? [moved[0], places[moved[0]], places[places[moved[0]]]] : undefined;
}

/** `[a, X b X']`, where the face turn X lays the layer b across the parallel slice a. */
function* commutators(kind: OrbitKind): Generator<Algorithm> {
  const steps = stepsOf(kind);
  const isFace = ({ index }: LayerTurn): boolean => index === 0 || index === kind.layers.length - 1;
  for (const a of steps.filter((step) => !isFace(step))) {
    for (const b of steps.filter(({ axis, index }) => axis === a.axis && index !== a.index)) {
      for (const x of steps.filter((step) => isFace(step) && step.axis !== a.axis)) {
        if (x.quarters !== 2) yield [a, x, b, invert(x), invert(a), x, invert(b), invert(x)];
      }
    }
  }
}

function buildTable(kind: OrbitKind): CycleTable {
  const table = new Array<Algorithm[]>(SLOTS ** 3);
  const found: Cycle[] = [];
  function add(cycle: Cycle, algorithm: Algorithm): void {
    const [a, b, c] = cycle;
    if (!(keyOf(a, b, c) in table)) {
      table[keyOf(a, b, c)] = table[keyOf(b, c, a)] = table[keyOf(c, a, b)] = [];
      found.push(cycle);
    }
    table[keyOf(a, b, c)].push(algorithm);
  }

  for (const commutator of commutators(kind)) {
    let cycle = cycleOf(kind, commutator);
    // Every cyclic shift of a commutator is a conjugate of it, and so a 3-cycle too.
    for (let start = 0; cycle && start < commutator.length; start++) {
      add(cycle, [...commutator.slice(start), ...commutator.slice(0, start)]);
      cycle = carry(kind, cycle, commutator[start]);
    }
  }
  const steps = stepsOf(kind);
  for (const cycle of found) {
    const [algorithm] = table[keyOf(...cycle)];
    for (const step of steps) {
      const carried = carry(kind, cycle, step);
      if (!(keyOf(...carried) in table)) add(carried, [invert(step), ...algorithm, step]);
    }
  }
  return table;
}

const tables = new Map<OrbitKind, CycleTable>();

export function cycleTableOf(kind: OrbitKind): CycleTable {
  const table = tables.get(kind) ?? buildTable(kind);
  tables.set(kind, table);
  return table;
}
