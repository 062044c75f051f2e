import type { Messages } from '../../core/message-format.js';

export const messages = {
  'beginner.cross': 'Bottom cross',
  'beginner.cross.description':
    'Bring the four bottom edges home one by one, each matching the centre above it.',
  'beginner.bottom-corners': 'Bottom corners',
  'beginner.bottom-corners.description':
    'Turn each bottom corner above its place and drop it in with {right}, {front} or {up}, as its bottom colour faces right, front or up.',
  'beginner.middle-edges': 'Middle edges',
  'beginner.middle-edges.description':
    'Match each middle edge with a side’s centre, and send it to the right with {right} or to the left with {left}.',
  'beginner.top-cross': 'Top cross',
  'beginner.top-cross.description':
    'Flip the top edges with {moves} until their top colour makes a cross.',
  'beginner.top-face': 'Top face',
  'beginner.top-face.description':
    'Twist the top corners with {moves} until the top is all one colour.',
  'beginner.top-corners': 'Top corners',
  'beginner.top-corners.description':
    'Cycle three top corners with {moves} until all four match the sides.',
  'beginner.top-edges': 'Top edges',
  'beginner.top-edges.description':
    'Cycle three top edges with {moves} or {back} to finish the cube.',
} satisfies Messages;
