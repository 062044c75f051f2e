import type { Camera } from '../geometry/camera.js';
import type { Vec2 } from '../geometry/vector.js';
import { orbited, panned, zoomed } from './camera-moves.js';
import { difference, type Gesture, type Sample } from './gesture.js';

export interface PointerClient {
  /** Whether the wheel and vertical swipes are the element's rather than the page's. */
  ownsScrolling(): boolean;
  hasCamera(): boolean;
  moveCamera(change: (camera: Camera) => Camera): void;
  /** Returns a function that puts the camera back as it is now. */
  saveCamera(): () => void;
  /** The gesture that a press here starts, if it lands on something that reacts. */
  press(sample: Sample): Gesture | undefined;
}

const [MAIN_BUTTON, WHEEL_LINE_PIXELS, WHEEL_PIXELS_PER_DOUBLING] = [0, 16, 500];

/** Turns the pointer events of one element into gestures and camera moves. */
export class Pointers {
  readonly #element: HTMLElement;
  readonly #client: PointerClient;
  readonly #down = new Map<number, Vec2>();
  /** What the first pointer is doing to the puzzle. Without one, pointers move the camera. */
  #gesture: Gesture | undefined;
  #pans = false;
  /** Set until a touch shows that it is not a scroll, by going further across than up or down. */
  #mayBeScroll = false;
  #restoreCamera: (() => void) | undefined;

  constructor(element: HTMLElement, client: PointerClient) {
    this.#element = element;
    this.#client = client;
    element.addEventListener('pointerdown', (event) => this.#press(event));
    element.addEventListener('pointermove', (event) => this.#move(event));
    element.addEventListener('pointerup', (event) => this.#release(event));
    element.addEventListener('pointercancel', (event) => this.#release(event));
    element.addEventListener('lostpointercapture', (event) => this.#release(event));
    element.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
    element.addEventListener('contextmenu', (event) => {
      if (client.hasCamera()) event.preventDefault();
    });
    // `touch-action` cannot tell the puzzle from its background, but this can.
    const claimTouch = (event: TouchEvent): void => {
      const isOurs = this.#gesture !== undefined || (this.#down.size > 1 && client.hasCamera());
      if (isOurs && event.cancelable) event.preventDefault();
    };
    element.addEventListener('touchstart', claimTouch, { passive: false });
    element.addEventListener('touchmove', claimTouch, { passive: false });
  }

  /** Offsets, unlike client coordinates, are right under any CSS transform. */
  #sampleOf({ offsetX, offsetY, timeStamp }: MouseEvent): Sample {
    const { clientWidth: width, clientHeight: height } = this.#element;
    const side = Math.min(width, height);
    return {
      point: [(2 * offsetX - width) / side, (height - 2 * offsetY) / side],
      timeMs: timeStamp,
    };
  }

  #press(event: PointerEvent): void {
    const sample = this.#sampleOf(event);
    if (event.isPrimary) this.#down.clear();
    this.#gesture?.cancel?.();
    this.#pans = event.button !== MAIN_BUTTON;
    this.#gesture = this.#down.size === 0 && !this.#pans ? this.#client.press(sample) : undefined;
    if (!this.#gesture && !this.#client.hasCamera()) return;
    const isLoneTouch = event.pointerType === 'touch' && this.#down.size === 0;
    this.#mayBeScroll = isLoneTouch && !this.#gesture && !this.#client.ownsScrolling();
    this.#restoreCamera = this.#mayBeScroll ? this.#client.saveCamera() : undefined;
    this.#down.set(event.pointerId, sample.point);
    if (event.isTrusted) this.#element.setPointerCapture(event.pointerId);
  }

  #move(event: PointerEvent): void {
    const from = this.#down.get(event.pointerId);
    if (!from) return;
    const sample = this.#sampleOf(event);
    const [across, up] = difference(sample.point, from);
    this.#mayBeScroll &&= Math.abs(up) >= Math.abs(across);
    if (this.#mayBeScroll) return;
    const other = [...this.#down].find(([id]) => id !== event.pointerId)?.[1];
    this.#down.set(event.pointerId, sample.point);
    if (this.#gesture) this.#gesture.move(sample);
    else if (other) this.#client.moveCamera((camera) => pinched(camera, other, from, sample.point));
    else {
      this.#client.moveCamera((camera) => (this.#pans ? panned : orbited)(camera, [across, up]));
    }
  }

  #release(event: PointerEvent): void {
    if (!this.#down.delete(event.pointerId)) return;
    const gesture = this.#gesture;
    this.#gesture = undefined;
    // The browser cancels a touch when it takes it for a scroll.
    if (event.type === 'pointercancel') this.#restoreCamera?.();
    if (event.type !== 'pointerup') return gesture?.cancel?.();
    // Not before now: a touch that turns out to be a scroll must not take the focus.
    this.#element.focus({ preventScroll: true });
    gesture?.end?.(this.#sampleOf(event));
  }

  #wheel(event: WheelEvent): void {
    if (!this.#client.hasCamera() || !this.#client.ownsScrolling()) return;
    event.preventDefault();
    const pixels =
      event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS);
    const { point } = this.#sampleOf(event);
    this.#client.moveCamera((camera) =>
      zoomed(camera, 2 ** (-pixels / WHEEL_PIXELS_PER_DOUBLING), point),
    );
  }
}

/** One of two fingers has moved: the picture stretches from the other, and so follows both. */
function pinched(camera: Camera, still: Vec2, from: Vec2, to: Vec2): Camera {
  const [before, after] = [from, to].map((point) => Math.hypot(...difference(point, still)));
  const middle: Vec2 = [(still[0] + from[0]) / 2, (still[1] + from[1]) / 2];
  const [x, y] = difference(to, from);
  return panned(zoomed(camera, before > 0 ? after / before : 1, middle), [x / 2, y / 2]);
}
