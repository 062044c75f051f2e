import { cubeTag } from './cube-tag.js';
import { paletteStyle } from './setup.js';

/** Beside the playground's own address, which stays the same from one `npm start` to the next. */
const SCRIPT_URL = new URL('../dist/n-cube.js', location.href).href;

/** JSON that is safe inside a script tag, whatever the page's encoding. */
const escapeJSON = (json) =>
  json.replace(/[^ -;=-~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** A script that adds what no attribute holds: the cursor, and a solution's stages. */
function loaderOf({ cursor = 0, solutions }) {
  const fields = [`cursor: ${cursor}`, solutions && `solutions: ${escapeJSON(solutions)}`];
  return `<script>
  // Optional. What is loaded counts as the visitor's own, so Scramble replaces it.
  (async (cube) => {
    await customElements.whenDefined('n-cube');
    const file = JSON.parse(await cube.dump());
    await cube.load(JSON.stringify({ ...file, ${fields.filter(Boolean).join(', ')} }));
  })(document.currentScript.previousElementSibling);
</script>`;
}

/** HTML that shows a setup on any page, and behaves there as it does in the playground. */
export function snippetOf({ cursor, solutions, palette, hints, levitate, ...attributes }) {
  const tag = cubeTag({
    ...attributes,
    hints: Boolean(hints),
    levitate: Boolean(levitate),
    // By default, a puzzle with an `alg` can only be looked at.
    interaction: attributes.alg && 'turn',
    controls: true,
    style: paletteStyle(palette),
  });
  const lines = [`<script type="module" src="${SCRIPT_URL}"></script>`, tag];
  if (attributes.alg || attributes.state) lines.push(loaderOf({ cursor, solutions }));
  return lines.join('\n');
}
