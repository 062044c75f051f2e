import type { Messages } from '../../core/message-format.js';

export const messages = {
  whole: 'Solve',
} satisfies Messages;
