import type { Messages } from '../../core/message-format.js';

export const messages = {
  'thistlethwaite.edges': 'Orient the edges',
  'thistlethwaite.edges.description': 'Flip the edges, so that F and B need only half turns.',
  'thistlethwaite.corners': 'Orient the corners',
  'thistlethwaite.corners.description':
    'Twist the corners and gather the middle layer’s edges, so that R and L need only half turns.',
  'thistlethwaite.separate': 'Separate the pieces',
  'thistlethwaite.separate.description':
    'Bring each edge to its slice and arrange the corners, so that U and D need only half turns.',
  'thistlethwaite.half-turns': 'Finish with half turns',
  'thistlethwaite.half-turns.description': 'Put every piece in its place with half turns alone.',
} satisfies Messages;
