import { html, nothing, type TemplateResult } from 'lit';
import type { Interior } from '../interior.js';
import { Lazy } from '../lazy.js';
import type { ControlName } from '../settings.js';
import { puzzleMenu, strategyMenu } from './choosing.js';
import type { FilePanel } from './file-panel.js';
import { MoveList } from './move-list.js';
import { PaintToggle, palette } from './palette.js';
import { playback } from './playback.js';
import { caption, progress, scrambleButton, solveButton } from './searching.js';
import { styles } from './styles.js';
import { button } from './widgets.js';

const filePanelChunk = new Lazy('The file control', () => import('./file-panel.js'));

/** The control bar. It keeps no state of the puzzle's: it shows the session's, and asks it. */
export class Controls {
  readonly #interior: Interior;
  readonly #moveList = new MoveList();
  readonly #paintToggle = new PaintToggle();
  #filePanel: FilePanel | undefined;

  constructor(interior: Interior) {
    this.#interior = interior;
    const root = interior.session.host.renderRoot as ShadowRoot;
    if (styles.styleSheet) {
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, styles.styleSheet];
    }
  }

  render(): TemplateResult | typeof nothing {
    const interior = this.#interior;
    const { session } = interior;
    const { player } = session;
    if (!player) return nothing;
    const { model } = player.timeline;
    const when = (name: ControlName, view: () => unknown): unknown =>
      session.settings.controls.includes(name) ? view() : nothing;
    return html`<div part="controls">
      ${progress(session)} ${caption(player)}
      ${session.interaction === 'paint' ? palette(interior, player) : nothing}
      ${when('moves', () => this.#moveList.render(player))}
      ${when('playback', () => playback(player))}
      <div class="row">
        ${when('puzzle', () => puzzleMenu(session, model))}
        ${when('scramble', () => scrambleButton(session))}
        ${when('strategy', () => strategyMenu(interior, model))}
        ${when('solve', () => solveButton(session))}
        ${when('paint', () => this.#paintToggle.render(session))}
        ${when('file', () => this.#file()?.button())}
        ${when('fullscreen', () => this.#fullscreenButton())}
      </div>
      ${when('file', () => this.#file()?.render(model))}
    </div>`;
  }

  updated(): void {
    const { host, player } = this.#interior.session;
    if (player) this.#moveList.follow(host.renderRoot, player.timeline.cursor);
  }

  #file(): FilePanel | undefined {
    const chunk = this.#interior.needs.get(filePanelChunk);
    return (this.#filePanel ??= chunk && new chunk.FilePanel(this.#interior));
  }

  #fullscreenButton(): TemplateResult {
    const { session } = this.#interior;
    const { host } = session;
    return button({
      part: 'fullscreen',
      label: 'Full screen',
      icon: 'fullscreen',
      isDisabled: !document.fullscreenEnabled,
      onClick: () =>
        session.attempt(
          host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen(),
        ),
    });
  }
}
