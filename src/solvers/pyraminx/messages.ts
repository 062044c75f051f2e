import type { Messages } from '../../core/message-format.js';

export const messages = {
  'pyraminx.layers': 'Layers',
  'pyraminx.layers.description': 'Solve the edges and the centres.',
  'pyraminx.tips': 'Tips',
  'pyraminx.tips.description': 'Match each tip to its centre.',
} satisfies Messages;
