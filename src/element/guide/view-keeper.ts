import type { LitElement, ReactiveController } from 'lit';
import type { Commands } from '../state/commands.js';
import { isGuiding } from '../state/state.js';

/** Long enough to compare the back of the picture with the puzzle. */
const LOOK_MS = 4000;
/** From further round, as a Pyraminx is usually shown, its right corner would seem to be in front. */
const MOST_LONGITUDE = 30;

/** The guide's words are true of one view, so that view comes back once the picture is let go. */
export class ViewKeeper implements ReactiveController {
  readonly #commands: Commands;
  #isHeld = false;
  #timer: number | undefined;

  constructor(host: LitElement, commands: Commands) {
    this.#commands = commands;
    for (const type of ['pointerdown', 'pointerup', 'pointercancel']) {
      host.addEventListener(type, () => {
        this.#isHeld = type === 'pointerdown';
        this.hostUpdated();
      });
    }
  }

  hostUpdated(): void {
    const { state, settings } = this.#commands.store;
    this.#faceTheFront();
    clearTimeout(this.#timer);
    if (this.#isHeld || !state.camera || !isGuiding(state, settings)) return;
    this.#timer = window.setTimeout(() => this.#commands.setCamera(undefined), LOOK_MS);
  }

  /** The page's own `camera` is left alone. */
  #faceTheFront(): void {
    const { state, settings } = this.#commands.store;
    const { value, origin } = state.inputs.camera;
    const [longitude = 0, latitude = 0] = state.current?.built.timeline.model.shape.viewpoint ?? [];
    const isTurned = isGuiding(state, settings) && longitude > MOST_LONGITUDE;
    if (value === null || origin === 'control') {
      this.#commands.set('camera', isTurned ? `${MOST_LONGITUDE} ${latitude}` : null, 'control');
    }
  }
}
