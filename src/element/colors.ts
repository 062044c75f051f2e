import type { Shape } from '../core/shape.js';
import { DEFAULT_BODY_COLOR } from '../render/scene.js';

/**
 * Reads the `--n-cube-*` properties through empty elements that use them. The browser then
 * resolves any colour syntax, and their transitions tell when a page changes one.
 */
export class ColorProbe {
  readonly element = document.createElement('div');
  #shape: Shape | undefined;
  #colors: readonly string[] = [];

  constructor(onChange: () => void) {
    this.element.className = 'probe';
    this.element.addEventListener('transitionend', onChange);
  }

  /** Each swatch's colour and then the body's. The array is the same one while they are. */
  read(shape: Shape): readonly string[] {
    const swatches = [...shape.palette, { face: 'body', color: DEFAULT_BODY_COLOR }];
    if (shape.palette !== this.#shape?.palette) {
      this.element.replaceChildren(
        ...swatches.map(({ face, color }) => {
          const probe = document.createElement('i');
          probe.style.color =
            probe.style.outlineColor = `var(--n-cube-${face.toLowerCase()}, ${color})`;
          return probe;
        }),
      );
    }
    this.#shape = shape;
    const colors = swatches.map(
      ({ color }, at) => getComputedStyle(this.element.children[at]).color || color,
    );
    if (colors.join() !== this.#colors.join()) this.#colors = colors;
    return this.#colors;
  }
}
