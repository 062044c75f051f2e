import { html } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { cubeTag } from '../../demo/playground/markup.js';

/** A story's markup: one cube whose attributes are its args, unless it has a `markup` of its own. */
const markupOf = (args, { parameters }) => (parameters.markup ?? cubeTag)(args);

export const renderCube = (args, context) => html`${unsafeHTML(markupOf(args, context))}`;

export const sourceOf = (_, context) => markupOf(context.args, context);

/** Parameters for a row of captioned cubes, one for each value of an attribute. */
export function gallery(attribute, values) {
  const figure = (args, value) =>
    [
      '<figure>',
      cubeTag({ ...args, [attribute]: value }).replace(/^/gm, '  '),
      `  <figcaption>${value}</figcaption>`,
      '</figure>',
    ].join('\n');
  const figures = (args) => values.map((value) => figure(args, value)).join('\n');
  return {
    markup: (args) => `<div class="gallery">\n${figures(args).replace(/^/gm, '  ')}\n</div>`,
    controls: { exclude: new RegExp(`^${attribute}$`) },
  };
}

/** Room for controls that do not fit the default square. */
export const ROOMY = 'width: 400px; height: 480px';
