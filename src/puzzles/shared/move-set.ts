import { invalidOption } from '../../core/options.js';
import type { Model } from '../../core/puzzle.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import { carried } from './goal.js';

export interface NamedTurn {
  /** Spelled as its move was listed. */
  readonly name: string;
  readonly move: unknown;
}

/** Of two that make the same turn, the later names it. */
const SUFFIXES = ["2'", '2', "'", ''];
/** More would mean that this is an algorithm, and no search could use them. */
const MAX_LISTED = 36;

/** Every turn of each move in a list such as `R U M r` or `<R, U, F2>`, once each. */
export function readMoveSet(model: Model, text: string): NamedTurn[] {
  const { syntax } = model;
  const listed = readAlgorithm(syntax, text.replace(/[<>⟨⟩,]/g, ' '));
  const effectOf = (moves: readonly unknown[]): string => carried(model, moves).join();
  const idle = effectOf([]);
  const turns = new Map<string, NamedTurn>();
  for (const [at, move] of listed.moves.slice(0, MAX_LISTED).entries()) {
    const { start, end } = listed.leaves[at];
    const letters = /^\d*[a-z]+(?=\d?'?$)/i.exec(text.slice(start, end))?.[0];
    const names = letters ? SUFFIXES.map((suffix) => letters + suffix) : [];
    const nameByEffect = new Map(
      names.map((name) => [effectOf(readAlgorithm(syntax, name).moves), name]),
    );
    for (let power: unknown = move; power; power = syntax.merge(power, move)?.at(0)) {
      const effect = effectOf([power]);
      if (effect === idle) break;
      const name = nameByEffect.get(effect) ?? syntax.write(power, 'common');
      if (!turns.has(effect)) turns.set(effect, { name, move: power });
    }
  }
  if (turns.size > 0 && listed.moves.length <= MAX_LISTED) return [...turns.values()];
  throw invalidOption('moveSet', text, `1 to ${MAX_LISTED} moves, such as “R U”`);
}
