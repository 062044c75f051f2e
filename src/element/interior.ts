import { html, nothing, type TemplateResult } from 'lit';
import type { Controls } from './controls/index.js';
import { describe } from './describe.js';
import type { Handling } from './handling/index.js';
import type { CubeInputs } from './inputs.js';
import { Lazy, Needs } from './lazy.js';
import { Session } from './session.js';
import { Stage } from './stage.js';
import { emit } from './events.js';

const controlsChunk = new Lazy('The controls', () => import('./controls/index.js'));
const handlingChunk = new Lazy('The input handling', () => import('./handling/index.js'));

/** Everything inside an element, put together: its state, its picture and its lazy parts. */
export class Interior {
  readonly session: Session;
  readonly stage: Stage;
  readonly needs: Needs;
  readonly #host: CubeInputs;
  #controls: Controls | undefined;
  #handling: Handling | undefined;
  #announcement = '';
  #awaitedRevision = 0;
  #hasBeenReady = false;

  constructor(host: CubeInputs) {
    this.#host = host;
    const stage = (): Stage => this.stage;
    this.session = new Session(host, {
      get animates() {
        return stage().animates;
      },
      invalidate: () => stage().invalidate(),
    });
    this.needs = new Needs(
      () => this.session.refresh(),
      (error) => this.session.report(error),
    );
    this.stage = new Stage(this.session, this.needs);
    host.addEventListener('cube-move', ({ detail }) => {
      // A loop would never stop talking.
      if (detail.source !== 'playback' || !host.loop) this.announce(detail.move);
    });
    host.addEventListener('cube-solved', () => {
      if (!host.loop) this.announce(`${this.#announcement}. Solved.`);
    });
  }

  announce(text: string): void {
    // The same words twice would not be spoken twice.
    this.#announcement = text === this.#announcement ? `${text}\u00a0` : text;
    this.#host.requestUpdate();
  }

  /** Resolves when the newest inputs are applied or have failed, and are drawn if visible. */
  async ready(): Promise<void> {
    const host = this.#host;
    const { session } = this;
    do {
      await this.needs.pending;
      await session.applied();
      if (!host.isConnected) return;
      await host.updateComplete;
      await this.stage.drawn();
      // After the first picture, so that its bytes are not in that one's way.
      if (!this.needs.pending) this.#updateHandling();
    } while (this.needs.pending ?? session.pending);
  }

  /** Called after each of the element's updates. */
  updated(): void {
    const { session } = this;
    this.#controls?.updated();
    if (this.#hasBeenReady) this.#updateHandling();
    const { revision } = session;
    if (revision === this.#awaitedRevision) return;
    this.#awaitedRevision = revision;
    this.needs.forgive();
    void this.ready().then(() => {
      if (revision !== session.revision) return;
      this.#hasBeenReady = true;
      emit(this.#host, 'cube-ready', null);
    });
  }

  render(): TemplateResult {
    const { player, error, settings } = this.session;
    const timeline = player?.timeline;
    const takesKeys = this.#takesInput && timeline !== undefined;
    return html`<div class="frame">
      <div
        part="stage"
        role=${takesKeys ? 'application' : 'img'}
        tabindex=${takesKeys ? 0 : nothing}
        aria-label=${this.#host.ariaLabel ?? timeline?.model.name ?? 'Puzzle'}
        aria-describedby="description"
      >
        ${this.stage.element}
      </div>
      <div id="description" hidden>${timeline && describe(timeline, settings.orientation)}</div>
      <div class="unseen" role="status">${this.#announcement}</div>
      ${error ? html`<div part="error" role="alert">${error.message}</div>` : nothing}
      ${settings.controls.length > 0 ? this.#loadControls()?.render() : nothing}
    </div>`;
  }

  /** A flat view has no camera, so `orbit` leaves it a plain picture. */
  get #takesInput(): boolean {
    const { interaction, settings } = this.session;
    return interaction !== 'none' && (interaction !== 'orbit' || settings.view === '3d');
  }

  #loadControls(): Controls | undefined {
    const chunk = this.needs.get(controlsChunk);
    return (this.#controls ??= chunk && new chunk.Controls(this));
  }

  #updateHandling(): void {
    const area = this.stage.element.parentElement;
    if (!this.#handling && this.#takesInput && area) {
      const chunk = this.needs.get(handlingChunk);
      this.#handling = chunk && new chunk.Handling(this, area);
    }
    this.#handling?.update();
  }
}
