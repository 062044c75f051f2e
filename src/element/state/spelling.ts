/** How moves are spelled for scripts, and for people. */

import type { MoveSyntax, Spelling } from '../../core/syntax.js';
import type { Algorithm } from '../../notation/algorithm.js';
import { writeAll } from '../../notation/moves.js';
import type { Timeline } from '../../player/timeline.js';
import type { BuiltTimeline } from './timeline-builder.js';

/** Generated text in a spelling. It keeps its layout if both spellings are the same. */
export function respell(
  syntax: MoveSyntax,
  { text, moves }: Algorithm,
  spelling: Spelling,
): string {
  const isAlike = moves.every((move) => syntax.write(move) === syntax.write(move, 'common'));
  return isAlike ? text : writeAll(syntax, moves, spelling);
}

export function scrambleTextOf(built: BuiltTimeline, spelling: Spelling): string {
  const { scramble, drawn, inputs } = built;
  const { syntax } = built.timeline.model;
  return drawn || inputs.scramble.origin === 'load'
    ? respell(syntax, scramble, spelling)
    : writeAll(syntax, scramble.moves, spelling);
}

/** The move at `index` for a person: as it was written, or else in the common spelling. */
export function moveAsWritten(timeline: Timeline, index: number): string {
  const move = timeline.moveAt(index);
  const segment = timeline.segmentAt(index);
  const algorithm = segment?.algorithm;
  const leaf = algorithm?.leaves[index - (segment?.start ?? 0)];
  // A commutator also plays the inverses of what was written.
  return algorithm && leaf && leaf.move === move
    ? algorithm.text.slice(leaf.start, leaf.end)
    : timeline.model.syntax.write(move, 'common');
}
