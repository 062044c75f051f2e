import type { Scene } from '../scene.js';
import type { View } from '../view-options.js';
import { pictureOf, rootAttributes, SVG_NAMESPACE } from './index.js';
import type { Attributes, Picture } from './picture.js';

function assign(element: Element, attributes: Attributes): Element {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** Makes nodes rather than markup, so that no text is parsed and Trusted Types allows it. */
export function createNode(name: string, attributes: Attributes): Element {
  return assign(document.createElementNS(SVG_NAMESPACE, name), attributes);
}

export function drawPaths(svg: Element, picture: Picture): void {
  assign(svg, rootAttributes(picture)).replaceChildren(
    ...picture.paths.map((path) => createNode('path', path)),
  );
}

export function drawSVG(svg: SVGSVGElement, scene: Scene, view: View): void {
  drawPaths(svg, pictureOf(scene, view));
}
