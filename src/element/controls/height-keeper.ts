import type { LitElement, ReactiveController } from 'lit';

/** The picture's `min-height` in the element's styles: this share of the box, up to this size. */
const [PICTURE_SHARE, PICTURE_PIXELS] = [0.35, 96];
const ROW_GAP = 4;

/**
 * Makes a box with no set height grow when its controls would not fit. CSS cannot do this alone:
 * it would also grow for a long move list, which should scroll instead.
 */
export class HeightKeeper implements ReactiveController {
  readonly #root: ParentNode;
  /** A frame later, since resizing inside the callback is reported to the page as an error. */
  readonly #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
  #rows: HTMLElement[] = [];

  constructor(host: LitElement) {
    this.#root = host.renderRoot;
  }

  hostConnected(): void {
    this.hostUpdated();
  }

  hostDisconnected(): void {
    this.#observe([]);
  }

  hostUpdated(): void {
    const selector = '[part~=controls] > :not(.floating), .frame > [part~=error]';
    const rows = [...this.#root.querySelectorAll<HTMLElement>(selector)];
    const isSame =
      rows.length === this.#rows.length && rows.every((row, at) => row === this.#rows[at]);
    if (!isSame) this.#observe(rows);
    if (!isSame && rows.length === 0) this.#fit();
  }

  #observe(rows: HTMLElement[]): void {
    this.#rows = rows;
    this.#observer.disconnect();
    for (const row of rows) this.#observer.observe(row);
  }

  #fit(): void {
    const heights = this.#rows.map((row) =>
      row.part.contains('moves') ? parseFloat(getComputedStyle(row).minHeight) : row.offsetHeight,
    );
    const bar = heights.reduce((sum, height) => (height ? sum + height + ROW_GAP : sum), 0);
    const needed = Math.min(bar + PICTURE_PIXELS, bar / (1 - PICTURE_SHARE));
    this.#root
      .querySelector<HTMLElement>('.strut')
      ?.style.setProperty('height', `${Math.ceil(needed)}px`);
  }
}
