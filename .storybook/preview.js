import { html } from 'lit';
import { action } from 'storybook/actions';
import { argTypes } from '../stories/support/api.js';
import { renderStory, sourceOf } from '../stories/support/render.js';
import './preview.css';

// The Actions panel lists the events whose details are small enough to read.
for (const name of ['move', 'solved', 'input', 'scramble', 'warning', 'error']) {
  document.addEventListener(`cube-${name}`, ({ type, detail }) => action(type)(detail));
}

// Storybook's shortcuts listen on the window. A key that a puzzle has used, such as Alt+R for a
// half turn, must stop short of them.
document.addEventListener('keydown', (event) => {
  if (event.defaultPrevented && event.target.localName === 'n-cube') event.stopPropagation();
});

/** Storybook's backgrounds leave the text colour alone, and the element's controls inherit it. */
function withColorScheme(story, { globals }) {
  return html`<div data-background=${globals.backgrounds?.value}>${story()}</div>`;
}

export default {
  argTypes,
  render: renderStory,
  decorators: [withColorScheme],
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
