import { cubeTag } from './markup.js';
import { paletteStyle } from './setup.js';

/** HTML that shows a setup on any page. */
export function snippetOf({ cursor, palette, hints, levitate, ...attributes }, scriptUrl) {
  const tag = cubeTag({
    ...attributes,
    hints: Boolean(hints),
    levitate: Boolean(levitate),
    controls: true,
    style: paletteStyle(palette),
  });
  const lines = [`<script type="module" src="${scriptUrl}"></script>`, tag];
  // The cursor is a property only, and may be set before the element has loaded.
  if (cursor) {
    lines.push(`<script>document.currentScript.previousElementSibling.cursor = ${cursor}</script>`);
  }
  return lines.join('\n');
}
