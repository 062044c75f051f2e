import { html, noChange } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { attributeEntries, cubeTag } from '../../demo/playground/cube-tag.js';

/**
 * Sets an element's attributes from a record, touching only those that changed. A control then
 * updates the element in place, as a page would, and keeps its scramble, moves and camera.
 */
const attributes = directive(
  class extends Directive {
    #previous = new Map();

    update({ element }, [record]) {
      const next = new Map(attributeEntries(record));
      for (const name of this.#previous.keys()) {
        if (!next.has(name)) element.removeAttribute(name);
      }
      for (const [name, value] of next) {
        if (value !== this.#previous.get(name)) {
          element.setAttribute(name, value === true ? '' : value);
        }
      }
      this.#previous = next;
      return noChange;
    }
  },
);

const cube = (args) => html`<n-cube ${attributes(args)}></n-cube>`;

/** A story is one cube whose attributes are its args, unless it has a `template` of its own. */
export const renderStory = (args, { parameters }) => (parameters.template ?? cube)(args);

/** The HTML that the code panel shows: the cube's tag, unless the story has its own `markup`. */
export const sourceOf = (_, { args, parameters }) => (parameters.markup ?? cubeTag)(args);

/** Parameters for a row of captioned cubes, one for each value of an attribute. */
export function gallery(attribute, values) {
  const indent = (text) => text.replace(/^/gm, '  ');
  const figure = (args, value) =>
    html`<figure>
      ${cube({ ...args, [attribute]: value })}
      <figcaption>${value}</figcaption>
    </figure>`;
  const figureMarkup = (args, value) =>
    [
      '<figure>',
      indent(cubeTag({ ...args, [attribute]: value })),
      `  <figcaption>${value}</figcaption>`,
      '</figure>',
    ].join('\n');
  return {
    template: (args) =>
      html`<div class="gallery">${values.map((value) => figure(args, value))}</div>`,
    markup: (args) =>
      [
        '<div class="gallery">',
        ...values.map((value) => indent(figureMarkup(args, value))),
        '</div>',
      ].join('\n'),
    controls: { exclude: new RegExp(`^${attribute}$`) },
  };
}

/** A size with room for controls that do not fit the default square. */
export const LARGE = 'width: 400px; height: 480px';
