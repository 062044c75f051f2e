import type { Messages } from '../core/message-format.js';

/**
 * What the packs translate, by an error's code and then its reason, or `at` if it quotes a text.
 * In English the element shows the error's own message, which says more.
 */
export const messages = {
  'error.invalid-move': 'The moves cannot be read.',
  'error.invalid-move.at': '“{text}” is not a move that this puzzle can make here.',
  'error.invalid-state': 'The text cannot be read as a state of this puzzle.',
  'error.invalid-state.at': '“{text}” cannot be read as part of a state.',
  'error.unsolvable': 'This position cannot be solved.',
  'error.unsolvable.blank': 'Some stickers have no colour yet.',
  'error.unsolvable.counts': 'Some colours have too many stickers.',
  'error.unsolvable.pieces': 'Some pieces are impossible or repeated.',
  'error.unsolvable.twist': 'A corner is twisted.',
  'error.unsolvable.flip': 'A piece is flipped.',
  'error.unsolvable.parity': 'Two pieces are swapped.',
  'error.invalid-option': 'A setting has a value that cannot be used.',
  'error.unsupported': 'That cannot be done here.',
  'error.unsupported.load':
    'A part of the program could not be loaded. Check the connection, and try again.',
  'error.unsupported.max-length': 'No solution that short was found.',
  'error.unsupported.unreachable': 'The allowed moves cannot reach that goal.',
  'error.unsupported.internal': 'Something went wrong in the program.',
  'error.too-large': 'That is too large.',
  'error.tables': 'The solver’s tables could not be loaded.',
  'error.worker': 'The solver could not run.',
  'error.out-of-memory': 'There is not enough memory.',
  'error.invalid-image': 'The picture cannot be read.',
  'error.camera': 'The camera cannot be used.',
} satisfies Messages;
