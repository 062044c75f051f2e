import { CubeError } from '../../core/errors.js';
import { checkText } from '../../core/limits.js';
import { readChoice } from '../../core/options.js';
import type { PuzzleKit } from '../../core/puzzle.js';
import { joinMoves } from '../../core/solution.js';
import type { Dialect, MoveSyntax, Spelling } from '../../core/syntax.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import { checkMoveLimits, workOf } from '../../notation/expand.js';
import { writeAll } from '../../notation/moves.js';
import type { Timeline } from '../../player/timeline.js';
import { loadKit } from '../../registry/puzzles.js';
import type { Actor } from '../state/history.js';
import type { PlacedSolution } from '../state/inputs.js';
import type { Settings } from '../state/settings.js';
import { moveAsWritten, scrambleTextOf } from '../state/spelling.js';
import { stateOf, type BuiltTimeline } from '../state/timeline-builder.js';
import { writeSavedFile } from './saved-file.js';

const SHARED_FORMATS = ['json', 'facelets', 'moves'] as const;
const DUMP_FORMATS = [...SHARED_FORMATS, 'net', 'vectors', 'xyz', 'c3cube'] as const;
export type DumpFormat = (typeof DUMP_FORMATS)[number];

/** These give other meanings to some of the moves that a dump writes. */
const RENAMING_DIALECTS: readonly Dialect[] = ['blind', 'sheet'];
/** Heads a dump that its own page would otherwise read in such a dialect. */
export const STANDARD_MARK = '// notation: sign\n';

export function formatsOf(kit: PuzzleKit): string[] {
  return [...SHARED_FORMATS, ...(kit.extraFormats?.formats ?? [])];
}

function readsAs(syntax: MoveSyntax, text: string, notation: Dialect, standard: string): boolean {
  try {
    return writeAll(syntax, readAlgorithm(syntax, text, { notation }).moves) === standard;
  } catch {
    return false;
  }
}

/** Each move as a person wrote it, unless the page's dialect and the standard one disagree on that. */
function movesAsWritten({ timeline, notation }: BuiltTimeline): string {
  const { syntax } = timeline.model;
  const checked = new Map<string, string>();
  const words = timeline.moves.map((move, index) => {
    const written = moveAsWritten(timeline, index);
    const standard = syntax.write(move);
    const key = `${written} ${standard}`;
    const isSafe = (dialect: Dialect): boolean => readsAs(syntax, written, dialect, standard);
    const word =
      checked.get(key) ??
      (isSafe('sign') && isSafe(notation) ? written : syntax.write(move, 'common'));
    checked.set(key, word);
    return word;
  });
  return words.join(' ');
}

/** A move may have cut a solution short, so its stages are trimmed to what is left. */
function solutionsOn({ segments }: Timeline): PlacedSolution[] | undefined {
  const solutions = segments.flatMap(({ start, end, stages }) => {
    let left = end - start;
    const trimmed = stages?.flatMap((stage) => {
      const count = Math.min(stage.count, left);
      left -= count;
      return count > 0 ? [{ ...stage, count }] : [];
    });
    return trimmed ? [{ start, stages: trimmed }] : [];
  });
  return solutions.length > 0 ? solutions : undefined;
}

interface Writing {
  readonly spelling: Spelling;
  readonly timelineText: () => string;
}

function asJSON(built: BuiltTimeline, { orientation }: Settings, writing: Writing): string {
  const { inputs, timeline, setup } = built;
  const { id, size, syntax } = timeline.model;
  const { faceOrder, alg } = inputs;
  // While the timeline is still `alg`, its comments and brackets are worth keeping.
  const isAlg =
    timeline.segments === built.segments && timeline.segments.length > 0 && !alg.isGenerated;
  return writeSavedFile({
    puzzle: id,
    size: size ?? null,
    state: stateOf(inputs) ?? null,
    faceOrder: typeof faceOrder.value === 'string' ? faceOrder.value : null,
    orientation: orientation ?? null,
    scramble: joinMoves([
      scrambleTextOf(built, writing.spelling),
      writeAll(syntax, isAlg ? [] : setup, writing.spelling),
    ]),
    alg: isAlg ? (alg.value as string) : writing.timelineText(),
    notation: isAlg ? built.notation : 'sign',
    anchor: isAlg ? built.anchor : 'start',
    cursor: timeline.cursor,
    solutions: solutionsOn(timeline),
  });
}

async function write(
  built: BuiltTimeline,
  settings: Settings,
  format: DumpFormat,
  writing: Writing,
): Promise<string> {
  const { model, position, moves, cursor } = built.timeline;
  if (format === 'json') return asJSON(built, settings, writing);
  if (format === 'facelets') return String(position);
  const before = [...built.scramble.moves, ...built.setup];
  const all = [...before, ...moves];
  if (format === 'moves') {
    checkMoveLimits(all.length, workOf(model.syntax, all));
    const text = joinMoves([
      writeAll(model.syntax, before, writing.spelling),
      writing.timelineText(),
    ]);
    const isMisread =
      RENAMING_DIALECTS.includes(built.notation) &&
      !readsAs(model.syntax, text, built.notation, writeAll(model.syntax, all));
    return isMisread ? STANDARD_MARK + text : text;
  }
  const kit = await loadKit(model.id);
  if (!kit.extraFormats?.formats.includes(format)) {
    const others = formatsOf(kit).join(', ');
    throw new CubeError(
      'unsupported',
      `A ${model.name} has no ${format} format. Use one of: ${others}.`,
    );
  }
  const text = kit.extraFormats.write(format, position, all, before.length + cursor);
  // These formats spell a wide move layer by layer, so only reading shows whether they fit the limits.
  if (format === 'xyz') readAlgorithm(model.syntax, text);
  else kit.extraFormats.readHistory(text, position);
  return text;
}

/** Rejects with `too-large` rather than write what `load` would refuse. */
export async function dump(
  built: BuiltTimeline,
  settings: Settings,
  format: DumpFormat | undefined,
  by: Actor,
): Promise<string> {
  const { timeline } = built;
  const spelling = by === 'person' ? 'common' : settings.spelling;
  // A strict page reopens a slice only if the whole text is in one spelling.
  const timelineText = (): string =>
    by === 'person' && built.notation !== 'wca'
      ? movesAsWritten(built)
      : writeAll(timeline.model.syntax, timeline.moves, spelling);
  const chosen = readChoice('format', format, DUMP_FORMATS);
  return checkText(
    await write(built, settings, chosen, { spelling, timelineText }),
    'invalid-state',
  );
}
