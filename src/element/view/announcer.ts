import type { LitElement } from 'lit';
import type { Translate } from '../language.js';
import { moveAsWritten } from '../state/spelling.js';
import type { StoreView } from '../state/store.js';
import type { messages } from './messages.js';

/** The text of the live region, which tells screen readers of moves and of solving. */
export class Announcer {
  readonly #host: LitElement;
  #text = '';

  constructor(host: LitElement, store: StoreView, t: Translate<typeof messages>) {
    this.#host = host;
    host.addEventListener('cube-move', ({ detail: { index, source } }) => {
      const timeline = store.state.current?.built.timeline;
      if (!timeline || index >= timeline.length) return;
      // A loop would never stop talking.
      if (source === 'playback' && store.settings.loop) return;
      const { syntax } = timeline.model;
      const isUndone = index >= timeline.cursor;
      this.announce(
        isUndone
          ? syntax.write(syntax.invert(timeline.moveAt(index)), 'common')
          : moveAsWritten(timeline, index),
      );
    });
    host.addEventListener('cube-solved', () => {
      if (!store.settings.loop) this.announce(`${this.#text}. ${t('picture.solved')}`);
    });
  }

  get text(): string {
    return this.#text;
  }

  announce(text: string): void {
    // A live region is silent unless its text changes.
    this.#text = text === this.#text ? `${text}\u00a0` : text;
    this.#host.requestUpdate();
  }
}
