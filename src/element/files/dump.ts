import { CubeError } from '../../core/errors.js';
import { readChoice } from '../../core/options.js';
import type { PuzzleKit } from '../../core/puzzle.js';
import { joinMoves } from '../../core/solution.js';
import { writeAll } from '../../notation/moves.js';
import type { Timeline } from '../../player/timeline.js';
import { kitChunk } from '../editing.js';
import { stateOf, type Build } from '../recipe.js';
import { writeSavedFile } from './saved-file.js';

const SHARED_FORMATS = ['json', 'facelets', 'moves'] as const;
const DUMP_FORMATS = [...SHARED_FORMATS, 'net', 'vectors', 'xyz', 'c3cube'] as const;
export type DumpFormat = (typeof DUMP_FORMATS)[number];

export function formatsOf(kit: PuzzleKit): string[] {
  return [...SHARED_FORMATS, ...(kit.extraFormats?.formats ?? [])];
}

/** An element at one moment. */
export interface Snapshot extends Pick<Timeline, 'position' | 'moves' | 'cursor' | 'segments'> {
  readonly built: Build;
  readonly orientation: string | undefined;
}

function asJSON({ built, moves, cursor, segments, orientation }: Snapshot): string {
  const { recipe, scrambleMoves, setUp } = built;
  const { id, size, syntax } = built.timeline.model;
  // While the timeline is still the page's algorithm, its comments and brackets are worth keeping.
  const isAsWritten = segments.length === 1 && segments[0].algorithm?.text === recipe.alg;
  return writeSavedFile({
    puzzle: id,
    size: size ?? null,
    state: stateOf(recipe) ?? null,
    faceOrder: recipe.faceOrder ?? null,
    orientation: orientation ?? null,
    scramble: joinMoves([scrambleMoves(), writeAll(syntax, isAsWritten ? [] : setUp)]),
    alg: isAsWritten ? (recipe.alg ?? '') : writeAll(syntax, moves),
    notation: (isAsWritten ? recipe.notation : null) ?? 'sign',
    anchor: (isAsWritten ? recipe.anchor : null) ?? 'start',
    cursor,
  });
}

export async function dump(snapshot: Snapshot, requested: DumpFormat | undefined): Promise<string> {
  const format = readChoice('format', requested, DUMP_FORMATS);
  const { built, position, moves, cursor } = snapshot;
  const { model } = built.timeline;
  if (format === 'json') return asJSON(snapshot);
  if (format === 'facelets') return String(position);
  const before = [...built.scramble.moves, ...built.setUp];
  if (format === 'moves') return writeAll(model.syntax, [...before, ...moves]);
  const kit = await kitChunk(model).load();
  if (kit.extraFormats?.formats.includes(format)) {
    return kit.extraFormats.write(format, position, [...before, ...moves], before.length + cursor);
  }
  const others = formatsOf(kit).join(', ');
  throw new CubeError(
    'unsupported',
    `A ${model.name} has no ${format} format. Use one of: ${others}.`,
  );
}
