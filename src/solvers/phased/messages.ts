import type { Messages } from '../../core/message-format.js';

export const messages = {
  'phased.first-axis': 'First axis',
  'phased.first-axis.description':
    'Gather the centres of two opposite colours on two opposite faces.',
  'phased.other-axes': 'Other axes',
  'phased.other-axes.description':
    'Sort the other centres, so that each face has only two opposite colours.',
  'phased.blocks': 'Centre blocks',
  'phased.blocks.description':
    'Join the centres into L shapes of one colour, nested round each corner of a face.',
  'phased.inner-edges': 'Edges, layer {layer}',
  'phased.inner-edges.description':
    'Match each edge from its middle out to layer {layer}, counted from either end, and solve the middle of each face as far.',
  'phased.four-edges': 'Four edges',
  'phased.four-edges.description': 'Complete four parallel edges.',
  'phased.last-edges': 'Centres and edges',
  'phased.last-edges.description': 'Finish the centres and complete the other eight edges.',
  'phased.3x3': '3x3',
  'phased.3x3.description': 'Solve what is left as a 3x3.',
  'phased.direct': 'Solve',
  'phased.direct.description': 'The cube is only a few turns from solved.',
} satisfies Messages;
