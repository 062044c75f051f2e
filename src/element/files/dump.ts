import { CubeError } from '../../core/errors.js';
import { readChoice } from '../../core/options.js';
import type { PuzzleKit } from '../../core/puzzle.js';
import { joinMoves } from '../../core/solution.js';
import { writeAll } from '../../notation/moves.js';
import { kitChunk } from '../editing.js';
import { stateOf, type Build } from '../recipe.js';
import type { Session } from '../session.js';
import { writeSavedFile } from './saved-file.js';

const SHARED_FORMATS = ['json', 'facelets', 'moves'] as const;
const DUMP_FORMATS = [...SHARED_FORMATS, 'net', 'vectors', 'xyz', 'c3cube'] as const;
export type DumpFormat = (typeof DUMP_FORMATS)[number];

export function formatsOf(kit: PuzzleKit): string[] {
  return [...SHARED_FORMATS, ...(kit.exchange?.formats ?? [])];
}

function asJSON({ timeline, recipe, scrambleMoves, setUp }: Build, orientation?: string): string {
  const { model, passages, moves, cursor } = timeline;
  // While the timeline is still the page's algorithm, its comments and brackets are worth keeping.
  const isAsWritten = passages.length === 1 && passages[0].algorithm?.text === recipe.alg;
  return writeSavedFile({
    puzzle: model.id,
    size: model.size ?? null,
    state: stateOf(recipe) ?? null,
    faceOrder: recipe.faceOrder ?? null,
    orientation: orientation ?? null,
    scramble: joinMoves([scrambleMoves(), writeAll(model.syntax, isAsWritten ? [] : setUp)]),
    alg: isAsWritten ? (recipe.alg ?? '') : writeAll(model.syntax, moves),
    notation: (isAsWritten ? recipe.notation : null) ?? 'sign',
    anchor: (isAsWritten ? recipe.anchor : null) ?? 'start',
    cursor,
  });
}

export async function dump(session: Session, requested: DumpFormat | undefined): Promise<string> {
  const format = readChoice('format', requested, DUMP_FORMATS);
  const kit = await session.withPlayer(({ timeline }) => kitChunk(timeline.model).load());
  return session.withPlayer((_, built) => {
    const { model, position, moves, cursor } = built.timeline;
    if (format === 'json') return asJSON(built, session.settings.orientation);
    if (format === 'facelets') return String(position);
    const all = [...built.scramble.moves, ...built.setUp, ...moves];
    if (format === 'moves') return writeAll(model.syntax, all);
    if (kit.exchange?.formats.includes(format)) {
      return kit.exchange.write(format, position, all, all.length - moves.length + cursor);
    }
    throw new CubeError(
      'unsupported',
      `A ${model.name} has no ${format} format. Use one of: ${formatsOf(kit).join(', ')}.`,
    );
  });
}
