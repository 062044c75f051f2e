import type { Shape, Swatch } from '../../geometry/shape.js';
import { DEFAULT_BODY_COLOR } from '../../render/scene.js';

/**
 * Reads the `--n-cube-*` properties through empty elements that use them. The browser then
 * resolves any colour syntax, and their transitions tell when a page changes one.
 */
export class ColorProbe {
  readonly element = document.createElement('div');
  #palette: Shape['palette'] | undefined;
  #colors: readonly string[] = [];
  #isStale = true;

  constructor(onChange: () => void) {
    this.element.className = 'probe';
    this.element.addEventListener('transitionend', () => {
      this.forget();
      onChange();
    });
  }

  /** Gets ready to read a puzzle's colours. */
  fit(shape: Shape): void {
    if (shape.palette === this.#palette) return;
    this.#palette = shape.palette;
    this.forget();
    const probes = swatchesOf(shape).map(({ face, color }) => {
      const probe = document.createElement('i');
      probe.style.color =
        probe.style.outlineColor = `var(--n-cube-${face.toLowerCase()}, ${color})`;
      return probe;
    });
    this.element.replaceChildren(...probes);
  }

  /** Each swatch's colour and then the body's. The array is the same one while they are. */
  read(shape: Shape): readonly string[] {
    this.fit(shape);
    const { children } = this.element;
    const colors = swatchesOf(shape).map(
      ({ color }, at) => getComputedStyle(children[at]).color || color,
    );
    if (colors.join() !== this.#colors.join()) this.#colors = colors;
    this.#isStale = false;
    return this.#colors;
  }

  /** Reading can force a style pass, so frames reuse the colours until the page changes one. */
  readCached(shape: Shape): readonly string[] {
    this.fit(shape);
    return this.#isStale ? this.read(shape) : this.#colors;
  }

  forget(): void {
    this.#isStale = true;
  }
}

function swatchesOf({ palette }: Shape): Pick<Swatch, 'face' | 'color'>[] {
  return [...palette, { face: 'body', color: DEFAULT_BODY_COLOR }];
}
