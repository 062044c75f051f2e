import type { Messages } from '../../core/message-format.js';

export const messages = {
  'paint.colors': 'Colours',
  'paint.swatch': '{color}, {count} left',
  'paint.swatch-over': '{color}, {count} too many',
  'paint.erase': 'Erase',
  'paint.undo': 'Undo',
  'paint.clear': 'Clear',
  'paint.sticker': '{face} face, sticker {number}: {color}',
  'paint.face': 'Face {number} of {total}.',
  'paint.previous-face': 'Previous face',
  'paint.next-face': 'Next face',
  'paint.suspended': 'Pick a colour to paint again.',
  'paint.unfinished': 'Pick a colour, then its stickers. {count} left to paint.',
  'paint.clash': 'The outlined stickers cannot all be right.',
  'paint.ready': 'This cube can be solved.',
  'paint.ready-puzzle': 'This puzzle can be solved.',
  'paint.doubts': 'This cube can be solved, but check the outlined stickers first.',
  'paint.count': '{count} {color}',
  'paint.wrong-counts': 'There are {counts}, but each colour needs {needed}.',
  'paint.wrong-pieces': 'No real puzzle has these pieces.',
  'paint.slip': 'Should the outlined sticker be {color}?',
  'paint.slip-pair': 'Are the two outlined stickers the other way round?',
  'paint.check': 'Check the outlined stickers against your puzzle.',
  'paint.clockwise':
    'A corner is twisted. Check each corner against your puzzle. If all match, twist the outlined one ({piece}) clockwise by hand.',
  'paint.anticlockwise':
    'A corner is twisted. Check each corner against your puzzle. If all match, twist the outlined one ({piece}) anticlockwise by hand.',
  'paint.flip':
    'A piece is flipped. Check each piece against your puzzle. If all match, take out the outlined one ({piece}) and put it back the other way round.',
  'paint.swap':
    'Two pieces are swapped. Check each piece against your puzzle. If all match, take out the outlined ones ({piece}; {other}) and exchange them.',
  'paint.misassembled':
    'No turns can solve this. Check each piece against your puzzle. If all match, it must be taken apart and rebuilt.',
  'paint.fill': { one: 'Fill in {count} sticker', other: 'Fill in {count} stickers' },
  'paint.make': 'Make it {color}',
  'paint.exchange': 'Exchange them',
  'paint.repaired': 'I have done that',
  'tour.first': 'Hold any face toward you.',
  'tour.first-centres':
    'Hold the {front} centre toward you, and the {top} centre on top. If yours differ, paint over them.',
  'tour.first-match': 'Hold it so that the painted stickers match yours, or paint over them.',
  'tour.centres': 'Hold the {front} centre toward you, and the {top} centre on top.',
  'tour.tip-up': 'Tip the whole puzzle up, so that the bottom face comes toward you.',
  'tour.turn-left': 'Turn the whole puzzle to the left, so that the right face comes toward you.',
  'tour.turn-left-again': 'Turn the whole puzzle to the left again.',
  'tour.last': 'Turn it left once more, then tip it up, so that the bottom face comes toward you.',
  'tour.find': 'Find this face on your puzzle, and hold it this way up.',
  'tour.as-shown': 'Turn the puzzle as in the picture, so that this face comes toward you.',
} satisfies Messages;
