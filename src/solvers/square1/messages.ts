import type { Messages } from '../../core/message-format.js';

export const messages = {
  'square1.shape': 'Cube shape',
  'square1.shape.description':
    'Make both layers square, with a parity that can be solved as a cube.',
  'square1.permutation': 'Permutation',
  'square1.permutation.description': 'Bring every piece home and mend the equator.',
} satisfies Messages;
