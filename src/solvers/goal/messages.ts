import type { Messages } from '../../core/message-format.js';

export const messages = {
  'goal.stage': 'To the goal',
} satisfies Messages;
