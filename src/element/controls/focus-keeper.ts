import type { LitElement, ReactiveController } from 'lit';

/** When the focused button goes away, the picture takes the focus, so that keys go on working. */
export class FocusKeeper implements ReactiveController {
  readonly #root: ShadowRoot;
  #focused: Element | null = null;

  constructor(host: LitElement) {
    this.#root = host.renderRoot as ShadowRoot;
  }

  hostUpdate(): void {
    this.#focused = this.#root.activeElement;
  }

  hostUpdated(): void {
    if (this.#focused?.isConnected !== false) return;
    this.#root.querySelector<HTMLElement>('[part~=stage]')?.focus({ preventScroll: true });
  }
}
