import type { Messages } from '../../core/message-format.js';

export const messages = {
  'picture.puzzle': 'Puzzle',
  'picture.solved': 'Solved.',
  'picture.unsolved': 'Not solved.',
  'picture.move': 'Move {cursor} of {total}.',
  'picture.state': 'State: {state}',
  'picture.face': '{face} face: {colors}.',
} satisfies Messages;
