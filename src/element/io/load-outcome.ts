/** What a person is told, and offered, after they load some text. */

import { CubeError, type CubeWarning } from '../../core/errors.js';
import type { MessageValues } from '../../core/message-format.js';
import { readChoice } from '../../core/options.js';
import { DIALECTS } from '../../core/syntax.js';
import type { BuiltTimeline } from '../state/timeline-builder.js';
import { pagesNotation } from './load.js';
import { messages, type MessageId } from './messages.js';
import { otherReading, type OfferedDialect } from './other-reading.js';
import { readSavedFile } from './saved-file.js';

export interface Notice {
  readonly id: MessageId;
  readonly values?: MessageValues;
}

export interface LoadOutcome {
  readonly text: string;
  /** The timeline that it is about. Once that has been replaced, it no longer holds. */
  readonly built: BuiltTimeline | undefined;
  readonly notices: readonly Notice[];
  readonly otherDialect?: OfferedDialect;
  /** An unsolvable state that was refused can still be loaded on purpose. */
  readonly canForce?: boolean;
}

const LONGEST_QUOTE = 40;

function noticesOf(warnings: readonly CubeWarning[]): Notice[] {
  return warnings.flatMap(({ code, text = '' }) => {
    const id = `warning.${code}`;
    const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
    return id in messages ? [{ id: id as MessageId, values: { text: shown } }] : [];
  });
}

/** `undefined` if there is nothing to say. */
export function outcomeOfLoad(text: string, built?: BuiltTimeline): LoadOutcome | undefined {
  // A saved file names its own dialect.
  if (!built?.warnings.length || readSavedFile(text)) return undefined;
  const { timeline, inputs, notation, warnings } = built;
  const otherDialect = otherReading(timeline.model.syntax, String(inputs.alg.value), notation);
  return { text, built, notices: noticesOf(warnings), otherDialect };
}

export function outcomeOfRefusal(text: string, error: unknown, built?: BuiltTimeline): LoadOutcome {
  const code = error instanceof CubeError && error.code;
  const otherDialect =
    built && code === 'invalid-move'
      ? otherReading(
          built.timeline.model.syntax,
          text,
          readChoice('notation', pagesNotation(built.inputs).value, DIALECTS),
        )
      : undefined;
  return { text, built, notices: [], otherDialect, canForce: code === 'unsolvable' };
}
