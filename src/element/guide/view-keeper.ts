import type { LitElement, ReactiveController } from 'lit';
import type { Commands } from '../state/commands.js';
import { isGuiding } from '../state/state.js';

/** Long enough to compare the back of the picture with the puzzle. */
const LOOK_MS = 4000;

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
    clearTimeout(this.#timer);
    if (this.#isHeld || !state.camera || !isGuiding(state, settings)) return;
    this.#timer = window.setTimeout(() => this.#commands.setCamera(undefined), LOOK_MS);
  }
}
