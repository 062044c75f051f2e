import { argTypes } from '../stories/support/api.js';
import { renderCube, sourceOf } from '../stories/support/render.js';
import './preview.css';

export default {
  argTypes,
  render: renderCube,
  parameters: {
    layout: 'centered',
    controls: { expanded: true },
    docs: { codePanel: true, source: { language: 'html', transform: sourceOf } },
    options: {
      storySort: {
        order: ['Start', 'API', 'Examples', 'Puzzles', 'Timeline', 'Looks', 'Masks', 'Solving'],
      },
    },
  },
};
