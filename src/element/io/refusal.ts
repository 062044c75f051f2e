import { CubeError, type ErrorCode } from '../../core/errors.js';
import { messages, type MessageId } from './messages.js';

/** An error whose message has translations of its own, as well as those of its code. */
export class Refusal extends CubeError {
  readonly #id: MessageId;

  constructor(code: ErrorCode, id: MessageId, options?: ErrorOptions) {
    super(code, messages[id], options);
    this.#id = id;
  }

  get messageId(): MessageId {
    return this.#id;
  }
}
