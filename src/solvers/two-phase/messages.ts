import type { Messages } from '../../core/message-format.js';

export const messages = {
  'two-phase.phase-1': 'Phase 1',
  'two-phase.phase-1.description':
    'Orient every piece, and gather the four edges that belong between {faces}.',
  'two-phase.phase-2': 'Phase 2',
  'two-phase.phase-2.description':
    'Finish with turns of {faces}, and half turns of the other faces.',
} satisfies Messages;
