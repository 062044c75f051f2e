import type { Scene } from '../scene.js';
import { createNode, drawPaths } from '../svg/dom.js';
import { boxOf } from '../svg/flat.js';
import { drawingOf } from '../svg/index.js';
import { PERSPECTIVE_BOX } from '../svg/perspective.js';
import type { Path, Text } from '../svg/picture.js';
import { textAttributes } from '../svg/text.js';
import type { View } from '../view-options.js';
import { overlayOf } from './index.js';

export { overlayOf };

const layers = new WeakMap<Element, Element>();

function nodeOf(part: Path | Text): Element {
  if ('d' in part) return createNode('path', part);
  return Object.assign(createNode('text', textAttributes(part)), { textContent: part.text });
}

/** Draws in an `<svg>` of its own, which it keeps as the last sibling of the puzzle's. */
export function drawAnnotations(puzzle: Element, scene: Scene, view: View, isWebGL: boolean): void {
  let svg = layers.get(puzzle);
  if (!scene.annotations) return svg?.remove();
  svg ??= createNode('svg', { class: 'annotations', 'aria-hidden': 'true' });
  layers.set(puzzle, svg);
  // Only WebGL's puzzle bobs.
  const overlay = overlayOf(isWebGL ? scene : { ...scene, lift: scene.lift && 0 }, view);
  const drawing = drawingOf(scene, view);
  drawPaths(svg, { box: drawing ? boxOf(drawing) : PERSPECTIVE_BOX, paths: [] });
  svg.append(...overlay.map(nodeOf));
  if (!svg.parentNode) puzzle.parentNode?.append(svg);
}
