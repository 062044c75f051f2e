/** Rewrites a beginner's solution as a person does it: with the whole cube turned between algorithms. */

import type { Stage } from '../../core/solution.js';
import { mod, range } from '../../util/numbers.js';

const SIDES = 'FRBL';
const SUFFIXES = ['', '', '2', "'"];

/** A turn's name once the cube has been turned `side` quarters about y. */
function renamed(turn: string, side: number): string {
  return turn.replace(/[FRBL]/, (face) => SIDES[mod(SIDES.indexOf(face) - side, 4)]);
}

const turnsOf = (letter: string, quarters: number): string[] =>
  mod(quarters, 4) === 0 ? [] : [letter + SUFFIXES[mod(quarters, 4)]];

/** Some turns, as the quarter turns of the top that they start with and the rest. */
function afterTopTurns(turns: readonly string[]): [quarters: number, rest: string[]] {
  const found = turns.findIndex((turn) => !turn.startsWith('U'));
  const start = found < 0 ? turns.length : found;
  const quarters = turns.slice(0, start).map((turn) => SUFFIXES.indexOf(turn.slice(1), 1));
  return [quarters.reduce((a, b) => a + b, 0), turns.slice(start)];
}

interface Rewriting {
  readonly turns: readonly string[];
  /** The side that faces the person afterwards. */
  readonly side: number;
}

/** `undefined` if the turns are not those algorithms, each after turns of the top. */
function rewrite(
  turns: readonly string[],
  algorithms: string[][],
  side: number,
): Rewriting | undefined {
  const [setup, rest] = afterTopTurns(turns);
  if (rest.length === 0) return { turns: turnsOf('U', setup), side };
  for (const rotation of range(4)) {
    for (const algorithm of algorithms) {
      // The solver has merged an algorithm's first turn of the top with the setup.
      const [own, body] = afterTopTurns(algorithm);
      if (!body.every((turn, at) => turn === renamed(rest.at(at) ?? '', side + rotation))) continue;
      const later = rewrite(rest.slice(body.length), algorithms, side + rotation);
      if (!later) continue;
      const preparation = [...turnsOf('y', rotation), ...turnsOf('U', setup - own)];
      return { ...later, turns: [...preparation, ...algorithm, ...later.turns] };
    }
  }
  return undefined;
}

/** Each stage plays the algorithms that its caption names, which are its `values`, to the letter. */
export function withRotations(stages: readonly Stage[]): Stage[] {
  let side = 0;
  return stages.map((stage) => {
    const turns = stage.moves.split(' ').filter(Boolean);
    const algorithms = Object.values(stage.values ?? {}).map((text) => String(text).split(' '));
    const rewriting = rewrite(turns, algorithms, side) ?? {
      turns: turns.map((turn) => renamed(turn, side)),
      side,
    };
    side = rewriting.side;
    return { ...stage, moves: rewriting.turns.join(' ') };
  });
}
