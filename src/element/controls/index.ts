import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { kitModule } from '../../registry/puzzles.js';
import { LazyModule } from '../../util/lazy.js';
import { adoptStyles } from '../adopt-styles.js';
import type { ControllerContext } from '../context.js';
import type { ControlName } from '../state/settings.js';
import type { Current } from '../state/state.js';
import type { FilePanel } from './file-panel.js';
import { HeightKeeper } from './height-keeper.js';
import { puzzleMenu, strategyMenu } from './menus.js';
import { MoveList } from './move-list.js';
import { paintButton, palette } from './palette.js';
import { playback } from './playback.js';
import { caption, progress, scrambleButton, solveButton } from './solve-buttons.js';
import { styles } from './styles.js';
import { ARROW_STEPS, button } from './widgets.js';

const filePanelModule = new LazyModule('The file control', () => import('./file-panel.js'));

/** The control bar. It keeps none of the puzzle's state: it shows the store's, and gives commands. */
export class ControlsController implements ReactiveController {
  readonly #context: ControllerContext;
  readonly #moveList: MoveList;
  #filePanel: FilePanel | undefined;

  constructor(context: ControllerContext) {
    const { host, commands } = context;
    this.#context = context;
    this.#moveList = new MoveList(commands);
    adoptStyles(host, styles);
    host.addController(this);
    host.addController(new HeightKeeper(host));
  }

  hostUpdated(): void {
    this.#moveList.follow(this.#context.host.renderRoot);
  }

  render(): TemplateResult | typeof nothing {
    const { commands } = this.#context;
    const { state, settings } = commands.store;
    if (!state.current) return nothing;
    const { player } = state.current;
    const { model } = player.timeline;
    const when = (name: ControlName, view: () => unknown): unknown =>
      settings.controls.includes(name) ? view() : nothing;
    return html`<div part="controls" @keydown=${this.#stepByArrow}>
      ${caption(player)}
      ${settings.interaction === 'paint' ? this.#palette(state.current) : nothing}
      ${when('moves', () => this.#moveList.render(player.timeline))}
      ${when('playback', () => playback(commands, player))}
      <div class="row">
        ${when('puzzle', () => puzzleMenu(commands, model))}
        ${when('scramble', () => scrambleButton(commands))}
        ${when('strategy', () => strategyMenu(commands, model))}
        ${when('solve', () => solveButton(commands))}
        ${when('paint', () => paintButton(commands, model))}
        ${when('file', () => this.#file()?.button())}
        ${when('fullscreen', () => this.#fullscreenButton())}
      </div>
      ${progress(commands, () => this.#cancelSolve())}
      ${when('file', () => this.#file()?.render(model))}
    </div>`;
  }

  /** After Solve or Play, the focus is on that button, and the arrows should step from there. */
  readonly #stepByArrow = (event: KeyboardEvent): void => {
    const { commands } = this.#context;
    const count = ARROW_STEPS[event.key];
    const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
    if (!count || !isPlain || !(event.target instanceof HTMLButtonElement)) return;
    if (!commands.store.settings.controls.includes('playback')) return;
    event.preventDefault();
    commands.attempt(commands.step(count, 'playback'));
  };

  #cancelSolve(): void {
    const { host, commands } = this.#context;
    commands.cancelSolve();
    host.renderRoot.querySelector<HTMLElement>('[part~=solve]')?.focus({ preventScroll: true });
  }

  #palette(current: Current): TemplateResult | typeof nothing {
    const { commands, modules, scenes } = this.#context;
    if (!modules.get(kitModule(current.built.timeline.model.id))) return nothing;
    return palette(commands, current.built, scenes.sceneOf(current).palette);
  }

  #file(): FilePanel | undefined {
    const module = this.#context.modules.get(filePanelModule);
    return (this.#filePanel ??= module && new module.FilePanel(this.#context));
  }

  #fullscreenButton(): TemplateResult {
    const { host, commands } = this.#context;
    return button({
      part: 'fullscreen',
      label: 'Full screen',
      icon: 'fullscreen',
      isDisabled: !document.fullscreenEnabled,
      onClick: () =>
        commands.attempt(
          host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen(),
        ),
    });
  }
}
