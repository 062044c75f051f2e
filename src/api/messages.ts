import type { Messages } from '../core/message-format.js';

export const messages = {
  'target.stage': 'To the target',
} satisfies Messages;
