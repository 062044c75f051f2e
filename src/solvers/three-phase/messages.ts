import type { Messages } from '../../core/message-format.js';

export const messages = {
  'three-phase.first-axis': 'First axis',
  'three-phase.first-axis.description':
    'Gather the centres of two opposite colours on two opposite faces.',
  'three-phase.other-axes': 'Other axes',
  'three-phase.other-axes.description':
    'Sort the other centres by axis, and line up the edge pieces for pairing.',
  'three-phase.centres-and-edges': 'Centres and edges',
  'three-phase.centres-and-edges.description': 'Finish the centres and pair the edges.',
  'three-phase.3x3': '3x3',
  'three-phase.3x3.description': 'Solve what is left as a 3x3.',
  'three-phase.direct': 'Solve',
  'three-phase.direct.description': 'Two turns at most are enough.',
} satisfies Messages;
