import type { Messages } from '../../core/message-format.js';

export const messages = {
  'animation.gif': 'Save GIF',
  'animation.video': 'Save video',
  'animation.progress': 'Making the animation',
  'animation.cancel': 'Cancel',
} satisfies Messages;
