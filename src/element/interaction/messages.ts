import type { Messages } from '../../core/message-format.js';

export const messages = {
  restore: 'Restore',
  'restore.solution': 'Restore solution',
  'restore.moves': 'Restore moves',
  'restore.scramble': 'Restore scramble',
  'restore.painting': 'Restore painting',
  'restore.position': 'Restore position',
  'reset-view': 'Reset view',
  'keys.no-move': 'No move {moves}',
} satisfies Messages;
