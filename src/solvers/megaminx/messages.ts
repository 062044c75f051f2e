import type { Messages } from '../../core/message-format.js';

export const messages = {
  'megaminx.direct': 'Solve',
  'megaminx.direct.description': 'Undo a few turns.',
  'megaminx.fewer-faces': 'Down to {count} faces',
  'megaminx.fewer-faces.description': 'Solve whatever would need {faces} to turn again.',
  'megaminx.last-faces': 'Last two faces',
  'megaminx.last-faces.description': 'Finish with turns of {faces}.',
} satisfies Messages;
