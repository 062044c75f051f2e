import { formatMessage, type Messages, type MessageValues } from '../../core/message-format.js';
import type { Stage } from '../../core/solution.js';
import { messages } from './messages.js';

/** What a stage is called, and what it does. */
export type Caption = Pick<Stage, 'id' | 'name' | 'description' | 'values'>;

/** A stage's English caption, from the messages `id` and, if there is one, `id.description`. */
export function captionOf<Own extends Messages>(
  own: Own,
  id: keyof Own & string,
  values?: MessageValues,
): Caption {
  const description = `${id}.description`;
  return {
    id,
    name: formatMessage(own[id], values),
    ...(description in own && { description: formatMessage(own[description], values) }),
    ...(values && { values }),
  };
}

/** The stages of a solution that is found in one piece. */
export function soleStage(moves: string): Stage[] {
  return moves === '' ? [] : [{ ...captionOf(messages, 'whole'), moves }];
}
