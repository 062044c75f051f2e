import type { Scanner } from '../core/syntax.js';

/** Throws the most specific `invalid-move` error for text at the cursor that is not a move. */
export function refuseUnreadable(scanner: Scanner, example: string): never {
  const start = scanner.offset;
  if (scanner.take(/\/\*/y)) scanner.fail(start, 'is never closed', 'End the comment with */.');
  if (scanner.take(/[)\]]/y)) scanner.fail(start, 'closes nothing', 'Check the brackets.');
  if (scanner.take(/\d+(?![\da-z])'?|'/iy)) {
    scanner.fail(start, 'is an amount with no move', 'Join it to its move, with no space.');
  }
  scanner.take(/\w[\w']*|./suy);
  scanner.fail(start, 'is not a move', `Write moves such as ${example}.`);
}
