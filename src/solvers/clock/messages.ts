import type { Messages } from '../../core/message-format.js';

export const messages = {
  'clock.first-side': 'First side',
  'clock.first-side.description': 'Bring the centre and the edges of this side to twelve.',
  'clock.second-side': 'Second side',
  'clock.second-side.description': 'Turn it over, and bring that side to twelve with the corners.',
} satisfies Messages;
