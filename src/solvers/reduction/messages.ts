import type { Messages } from '../../core/message-format.js';

export const messages = {
  'reduction.direct': 'Direct',
  'reduction.direct.description': 'Solve the whole cube at once, in the fewest moves.',
  'reduction.corners-and-edges': 'Corners and edges',
  'reduction.corners-and-edges.description':
    'Solve the corners and the edges, and carry centres into place on the way.',
  'reduction.centres': 'Centres',
  'reduction.centres.description':
    'Solve the centres that are left, with commutators that keep the rest.',
} satisfies Messages;
