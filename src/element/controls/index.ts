import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { CubeError } from '../../core/errors.js';
import type { Model } from '../../core/puzzle.js';
import { kitModule } from '../../registry/puzzles.js';
import { LazyModule } from '../../util/lazy.js';
import { adoptStyles } from '../adopt-styles.js';
import type { ControllerContext } from '../context.js';
import type { GoalControl } from '../goal/index.js';
import type { Guide } from '../guide/index.js';
import { togglePainting } from '../paint/commands.js';
import type { PaintPanel } from '../paint/panel.js';
import { ScanControl } from '../scan/control.js';
import { canPaint, type ControlName } from '../state/settings.js';
import { isGuiding, type Current } from '../state/state.js';
import type { Bar } from './bar.js';
import type { FilePanel } from './file-panel.js';
import { FocusKeeper } from './focus-keeper.js';
import { HeightKeeper } from './height-keeper.js';
import { puzzleMenu, strategyMenu } from './menus.js';
import { MoveList } from './move-list.js';
import { messages } from './messages.js';
import { playback } from './playback.js';
import { caption, progress, scrambleButton, solveButton } from './solve-buttons.js';
import { styles } from './styles.js';
import { ARROW_STEPS, button } from './widgets.js';

const filePanelModule = new LazyModule('The file control', () => import('./file-panel.js'));
const paintPanelModule = new LazyModule('Painting', () => import('../paint/panel.js'));
const goalControlModule = new LazyModule('The goal control', () => import('../goal/index.js'));
const guideModule = new LazyModule('The guide', () => import('../guide/index.js'));

/** The control bar. It keeps none of the puzzle's state: it shows the store's, and gives commands. */
export class ControlsController implements ReactiveController {
  readonly #context: ControllerContext;
  readonly #moveList: MoveList;
  readonly #scan: ScanControl;
  #filePanel: FilePanel | undefined;
  #paintPanel: PaintPanel | undefined;
  #guide: Guide | undefined;
  #goal: GoalControl | undefined;

  constructor(context: ControllerContext) {
    const { host, commands } = context;
    this.#context = context;
    this.#moveList = new MoveList(commands);
    this.#scan = new ScanControl(context);
    adoptStyles(host, styles);
    host.addController(this);
    // jsdom has no layout to keep.
    if (typeof ResizeObserver === 'function') host.addController(new HeightKeeper(host));
    host.addController(new FocusKeeper(host));
  }

  hostUpdated(): void {
    this.#moveList.follow(this.#context.host.renderRoot);
  }

  /** Whether a control already says what is wrong, so that the error need not show too. */
  explains(error: CubeError): boolean {
    return this.#paintPanel?.explains(error) ?? false;
  }

  render(): TemplateResult | typeof nothing {
    const { commands, language } = this.#context;
    const { state, settings } = commands.store;
    const { current } = state;
    if (!current) return nothing;
    const { player } = current;
    const { model } = player.timeline;
    const bar: Bar = { commands, language, t: language.translator(messages) };
    const has = (name: ControlName): boolean => settings.controls.includes(name);
    const when = (name: ControlName, view: () => unknown): unknown =>
      has(name) ? view() : nothing;
    // The guide has its own caption, and its own way back to painting.
    const isGuided = isGuiding(state, settings);
    // With no Solve button, what only leads up to one would distract from the steps.
    const untilGuided: typeof when = (name, view) =>
      isGuided && !has('solve') ? nothing : when(name, view);
    return html`<div
      part="controls"
      class=${has('guide') ? 'has-guide' : nothing}
      @keydown=${this.#stepByArrow}
    >
      ${isGuided ? nothing : caption(bar, player)}
      ${when('guide', () => this.#loadGuide()?.render(current))}
      ${settings.interaction === 'paint' && !isGuided ? this.#paint(current) : nothing}
      ${when('goal', () => this.#loadGoal()?.render(current))}
      ${when('moves', () => this.#moveList.render(bar, player.timeline))}
      ${when('playback', () => playback(bar, player))}
      <div class="row">
        ${untilGuided('puzzle', () => puzzleMenu(bar, model))}
        ${untilGuided('scan', () => this.#scan.render())}
        ${when('scramble', () => scrambleButton(bar))}
        ${untilGuided('strategy', () => strategyMenu(bar, model))}
        ${has('solve') || (has('guide') && !isGuided) ? solveButton(bar) : nothing}
        ${when('paint', () => paintButton(bar, model))}
        ${when('file', () => this.#file()?.button())}
        ${when('fullscreen', () => this.#fullscreenButton(bar))}
      </div>
      ${progress(bar, () => this.#cancelSolve())} ${when('file', () => this.#file()?.render(model))}
    </div>`;
  }

  /** After Solve or Play, the focus is on that button, and the arrows should step from there. */
  readonly #stepByArrow = (event: KeyboardEvent): void => {
    const { commands } = this.#context;
    const count = ARROW_STEPS[event.key];
    const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
    if (
      !count ||
      !isPlain ||
      event.defaultPrevented ||
      !(event.target instanceof HTMLButtonElement)
    ) {
      return;
    }
    if (!commands.store.settings.controls.includes('playback')) return;
    event.preventDefault();
    commands.attempt(commands.step(count, 'playback'));
  };

  #cancelSolve(): void {
    const { host, commands } = this.#context;
    commands.cancelSolve();
    host.renderRoot.querySelector<HTMLElement>('[part~=solve]')?.focus({ preventScroll: true });
  }

  #paint(current: Current): TemplateResult | undefined {
    const { modules } = this.#context;
    const module = modules.get(paintPanelModule);
    if (!modules.get(kitModule(current.built.timeline.model.id)) || !module) return undefined;
    return (this.#paintPanel ??= new module.PaintPanel(this.#context)).render(current);
  }

  #loadGuide(): Guide | undefined {
    const module = this.#context.modules.get(guideModule);
    return (this.#guide ??= module && new module.Guide(this.#context));
  }

  #loadGoal(): GoalControl | undefined {
    const module = this.#context.modules.get(goalControlModule);
    return (this.#goal ??= module && new module.GoalControl(this.#context));
  }

  #file(): FilePanel | undefined {
    const module = this.#context.modules.get(filePanelModule);
    return (this.#filePanel ??= module && new module.FilePanel(this.#context));
  }

  #fullscreenButton({ commands, t }: Bar): TemplateResult {
    const { host } = this.#context;
    return button({
      part: 'fullscreen',
      label: t('controls.fullscreen'),
      icon: 'fullscreen',
      isDisabled: !document.fullscreenEnabled,
      onClick: () =>
        commands.attempt(
          host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen(),
        ),
    });
  }
}

function paintButton({ commands, t }: Bar, model: Model): TemplateResult {
  return button({
    part: 'paint',
    label: t('controls.paint'),
    isDisabled: !canPaint(model),
    isPressed: commands.store.mode === 'paint',
    onClick: () => commands.run(togglePainting),
  });
}
