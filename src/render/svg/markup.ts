import { rootAttributes, SVG_NAMESPACE } from './index.js';
import type { Attributes, Path, Picture, Text } from './picture.js';
import { textAttributes } from './text.js';

/** XML allows no control characters, lone surrogates or noncharacters, even escaped. */
function escape(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[<>&"']/g, (special) => `&#${special.charCodeAt(0)};`);
}

function written(attributes: Attributes): string {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escape(String(value))}"`)
    .join('');
}

function elementOf(part: Path | Text): string {
  if ('d' in part) return `<path${written(part)}/>`;
  return `<text${written(textAttributes(part))}>${escape(part.text)}</text>`;
}

export function markupOf(picture: Picture, title: string, width: number): string {
  const height = Math.round((width * picture.box[3]) / picture.box[2]);
  const root = { xmlns: SVG_NAMESPACE, width, height, role: 'img', ...rootAttributes(picture) };
  const body = [...picture.paths, ...(picture.overlay ?? [])].map(elementOf).join('');
  return `<svg${written(root)}><title>${escape(title)}</title>${body}</svg>`;
}
