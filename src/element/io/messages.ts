import type { Messages } from '../../core/message-format.js';

export const messages = {
  'file.toggle': 'File',
  'file.text': 'Moves or a state',
  'file.placeholder': 'Type or paste moves or a state',
  'file.load': 'Load',
  'file.open': 'Open…',
  'file.format': 'Format',
  'file.save': 'Save',
  'file.copy': 'Copy',
  'file.copied': 'Copied',
  'file.load-anyway': 'Load it anyway',
  'file.keep': 'Keep it',

  'file.read-as.sign': 'Read as standard notation',
  'file.read-as.slice': 'Read as inner slices',
  'file.read-as.blind': 'Read as a commutator sheet',
  'file.read-as.sheet': 'Read as an algorithm sheet',

  'file.refusal.empty': 'There is nothing to load.',
  'file.refusal.no-moves': 'There are no moves and no state in that text.',
  'file.refusal.clipboard': 'This page may not use the clipboard. Copy the selected text yourself.',

  'file.loss.stickers':
    'The {format} format has only the moves, not the stickers that they start from. The json format keeps everything.',
  'file.loss.empty':
    'The {format} format has only moves, and none have been made. The json format keeps everything.',
  'file.loss.colors':
    'The {format} format keeps the position, but will open in other colours. The json format keeps everything.',

  'warning.amount-or-layer':
    'In “{text}”, the digit was read as an amount, not as a layer. Put a space between the moves.',
  'warning.bracket': '“{text}” has no comma, so it was not read as a commutator.',
  'warning.comma': '“{text}” was read as a list of moves, not as a commutator.',
  'warning.conjugate': '“{text}” was read as a set-up move, not as a label.',
  'warning.dash':
    'The dash in “{text}” was read as part of the move. Check the turn that it makes.',
  'warning.even-slice': '“{text}” was read as every inner layer.',
  'warning.face-name': '“{text}” was read as a lower face at the front, not at the back.',
  'warning.label': '“{text}” was read as a label, not as moves.',
  'warning.length': '“{text}” was read as a move, not as the length of the solution.',
  'warning.lower-case': '“{text}” was read as several layers, but it may mean one inner slice.',
  'warning.mixed-wide': 'Both Rw and r were read as wide moves, but r may mean the inner slice.',
  'warning.old-wide': '“{text}” was read as one wide move.',
  'warning.repeat':
    '“{text}” could be a repeat or a rotation. It is a repeat only if it touches its bracket.',
  'warning.scramble': '“{text}” was read as a top corner, but a WCA scramble means a bottom one.',
  'warning.semicolon': 'The semicolon was read as a space, not as the end of a set-up.',
  'warning.sheet': '“{text}” was read as a bottom corner, but algorithm sheets mean a top one.',
  'warning.turn-over': '“{text}” was read as turning the puzzle upside down.',
  'warning.two-moves': '“{text}” was read as two moves.',
  'warning.view': '“{text}” only turns the view, so it was left out.',
} satisfies Messages;

export type MessageId = keyof typeof messages;
