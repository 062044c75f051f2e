import { rootAttributes, SVG_NAMESPACE } from './index.js';
import type { Attributes, Picture } from './picture.js';

/** Control characters are not allowed in XML, even escaped. */
function escape(text: string): string {
  return text
    .replace(/\p{Cc}/gu, ' ')
    .replace(/[<>&"']/g, (special) => `&#${special.charCodeAt(0)};`);
}

function written(attributes: Attributes): string {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escape(String(value))}"`)
    .join('');
}

export function markupOf(picture: Picture, title: string, width: number): string {
  const height = Math.round((width * picture.box[3]) / picture.box[2]);
  const root = { xmlns: SVG_NAMESPACE, width, height, role: 'img', ...rootAttributes(picture) };
  const paths = picture.paths.map((path) => `<path${written(path)}/>`).join('');
  return `<svg${written(root)}><title>${escape(title)}</title>${paths}</svg>`;
}
