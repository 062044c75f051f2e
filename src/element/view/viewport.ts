import { once } from '../../util/once.js';

const watched = new Map<Element, Viewport>();

/** One pair of observers serves every element. */
const observers = once(() => {
  const resize = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) watched.get(target)?.resized(contentRect);
  });
  const intersection = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      watched.get(target)?.intersected(isIntersecting);
    }
  });
  // Paper shows the whole page, also what was never scrolled to.
  addEventListener('beforeprint', () => watched.forEach((viewport) => viewport.onPrint()));
  // Zooming the page changes how many device pixels a box has, and not its size.
  let pixelRatio = devicePixelRatio;
  addEventListener('resize', () => {
    if (devicePixelRatio !== pixelRatio) watched.forEach((viewport) => viewport.resized(viewport));
    pixelRatio = devicePixelRatio;
  });
  return [resize, intersection];
});

/** An element's size, and whether anyone can see it. */
export class Viewport {
  width = 0;
  height = 0;
  readonly onPrint: () => void;
  readonly #element: Element;
  readonly #onChange: () => void;
  #intersects: boolean | undefined = false;

  constructor(element: Element, onChange: () => void, onPrint: () => void) {
    this.#element = element;
    this.#onChange = onChange;
    this.onPrint = onPrint;
  }

  /** `undefined` until the browser has said. */
  get isVisible(): boolean | undefined {
    if (this.#intersects === false || document.hidden) return false;
    return this.#intersects && this.width > 0 && this.height > 0;
  }

  /** Whether it would be visible if its tab were. */
  get isOnScreen(): boolean {
    return this.#intersects !== false;
  }

  watch(): void {
    if (watched.has(this.#element)) return;
    this.#intersects = undefined;
    watched.set(this.#element, this);
    for (const observer of observers()) observer.observe(this.#element);
  }

  unwatch(): void {
    this.#intersects = false;
    watched.delete(this.#element);
    for (const observer of observers()) observer.unobserve(this.#element);
  }

  /** For where the observers are silent, as in a frame that is not being rendered. */
  measure(): void {
    const box = this.#element.getBoundingClientRect();
    ({ clientWidth: this.width, clientHeight: this.height } = this.#element);
    this.#intersects =
      box.bottom > 0 && box.right > 0 && box.top < innerHeight && box.left < innerWidth;
  }

  resized({ width, height }: Pick<DOMRectReadOnly, 'width' | 'height'>): void {
    [this.width, this.height] = [width, height];
    this.#onChange();
  }

  intersected(intersects: boolean): void {
    this.#intersects = intersects;
    this.#onChange();
  }
}
