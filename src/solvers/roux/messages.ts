import type { Messages } from '../../core/message-format.js';

export const messages = {
  'roux.first-block': 'First block',
  'roux.first-block.description': 'Build a block of 1×2×3 at the bottom left.',
  'roux.second-block': 'Second block',
  'roux.second-block.description': 'Build the matching block on the right, with R, r, M and U.',
  'roux.cmll': 'CMLL {case}',
  'roux.cmll.description': 'Solve the four top corners with one algorithm.',
  'roux.cmll-skip': 'CMLL skip',
  'roux.cmll-skip.description': 'The top corners need one turn at most.',
  'roux.edges': 'Last six edges',
  'roux.edges.description': 'Solve the edges that are left, and the centres, with M and U.',
} satisfies Messages;
