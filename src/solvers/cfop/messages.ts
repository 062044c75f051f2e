import type { Messages } from '../../core/message-format.js';

export const messages = {
  'cfop.cross': 'Cross',
  'cfop.cross.description': 'Solve the four edges of the bottom layer.',
  'cfop.pair': 'F2L pair {number}',
  'cfop.pair.description': 'Join a bottom corner to its middle edge, and put them in their slot.',
  'cfop.oll': 'OLL {case}',
  'cfop.oll.description': 'Make the top face one colour.',
  'cfop.oll-skip': 'OLL skip',
  'cfop.oll-skip.description': 'The top face is already one colour.',
  'cfop.pll': 'PLL {case}',
  'cfop.pll.description': 'Move the top layer’s pieces to their places.',
  'cfop.pll-skip': 'PLL skip',
  'cfop.pll-skip.description': 'The top layer needs one turn at most.',
} satisfies Messages;
