import type { Messages } from '../../core/message-format.js';

export const messages = {
  'fto.first-centre': 'First centre',
  'fto.first-centre.description': 'Join the three edges and three triangles of one face.',
  'fto.triples': 'Centres and triples',
  'fto.triples.description':
    'Build three more centres, and join each corner to two of its triangles.',
  'fto.finish': 'Finish',
  'fto.finish.description': 'Turn the four faces that have centres, as on a Pyraminx.',
} satisfies Messages;
