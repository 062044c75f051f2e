type View = Window & typeof globalThis;

/** One pair of observers serves every element in a window. */
interface Watcher {
  readonly viewports: Map<Element, Viewport>;
  readonly observers: readonly (ResizeObserver | IntersectionObserver)[];
}

const watchers = new WeakMap<View, Watcher>();

/** A DOM for tests, such as jsdom's, lacks these, or has only those that its user has mocked. */
const hasLayout = (view: View): boolean =>
  ['ResizeObserver', 'IntersectionObserver', 'matchMedia'].every((name) => name in view);

function createWatcher(view: View): Watcher {
  const viewports = new Map<Element, Viewport>();
  const resize = new view.ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) viewports.get(target)?.resized(contentRect);
  });
  const intersection = new view.IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      viewports.get(target)?.intersected(isIntersecting);
    }
  });
  // Paper shows the whole page, also what was never scrolled to.
  view.addEventListener('beforeprint', () => viewports.forEach((viewport) => viewport.onPrint()));
  // Zooming, or another screen, changes how many device pixels a box has, and not its size.
  const followPixelRatio = (): void => {
    viewports.forEach((viewport) => viewport.resized(viewport));
    view
      .matchMedia(`(resolution:${view.devicePixelRatio}x)`)
      .addEventListener('change', followPixelRatio, { once: true });
  };
  followPixelRatio();
  return { viewports, observers: [resize, intersection] };
}

/** An element's size, and whether anyone can see it. */
export class Viewport {
  width = 0;
  height = 0;
  /** The window that it was last watched in, which need not be the script's own. */
  view: View = window;
  readonly onPrint: () => void;
  readonly #element: Element;
  readonly #onChange: () => void;
  #watcher: Watcher | undefined;
  #intersects: boolean | undefined = false;

  constructor(element: Element, onChange: () => void, onPrint: () => void) {
    this.#element = element;
    this.#onChange = onChange;
    this.onPrint = onPrint;
  }

  /** `undefined` until the browser has said. */
  get isVisible(): boolean | undefined {
    if (this.#intersects === false || this.view.document.hidden) return false;
    return this.#intersects && this.width > 0 && this.height > 0;
  }

  /** Whether it would be visible if its tab were. */
  get isOnScreen(): boolean {
    return this.#intersects !== false;
  }

  watch({ defaultView: view }: Document): void {
    if (this.#watcher && view === this.view) return;
    this.unwatch();
    if (!view || !hasLayout(view)) return;
    const watcher = watchers.get(view) ?? createWatcher(view);
    watchers.set(view, watcher);
    this.view = view;
    this.#watcher = watcher;
    this.#intersects = undefined;
    watcher.viewports.set(this.#element, this);
    for (const observer of watcher.observers) observer.observe(this.#element);
  }

  unwatch(): void {
    this.#watcher?.viewports.delete(this.#element);
    for (const observer of this.#watcher?.observers ?? []) observer.unobserve(this.#element);
    this.#watcher = undefined;
    this.#intersects = false;
  }

  /** For where the observers are silent, as in a frame that is not being rendered. */
  measure(): void {
    const box = this.#element.getBoundingClientRect();
    const { innerWidth, innerHeight } = this.view;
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
