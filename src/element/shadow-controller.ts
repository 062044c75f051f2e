import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { matcherModule } from '../registry/puzzles.js';
import { LazyModule } from '../util/lazy.js';
import type { ControllerContext } from './context.js';
import type { ControlsController } from './controls/index.js';
import { emitterFor } from './events.js';
import type { InputController } from './interaction/index.js';
import { Language } from './language.js';
import { ModuleLoader } from './module-loader.js';
import type { Commands } from './state/commands.js';
import { annotationReaders } from './state/settings.js';
import { Announcer } from './view/announcer.js';
import { describe } from './view/description.js';
import { messages } from './view/messages.js';
import { RenderLoop } from './view/render-loop.js';

const controlsModule = new LazyModule('The controls', () => import('./controls/index.js'));
const inputModule = new LazyModule('The input handling', () => import('./interaction/index.js'));

/** Renders the shadow tree, adds the lazy controllers as they are needed, and says when all is ready. */
export class ShadowController implements ReactiveController {
  readonly renderLoop: RenderLoop;
  readonly #context: Omit<ControllerContext, 'scenes'>;
  #controls: ControlsController | undefined;
  #input: InputController | undefined;
  #awaitedRevision = 0;
  #hasBeenReady = false;

  constructor(host: LitElement, commands: Commands) {
    const modules = new ModuleLoader(
      () => {
        host.requestUpdate();
        this.renderLoop.invalidate();
      },
      (error) => commands.report(error),
    );
    const language = new Language(host, commands.store, modules);
    const announcer = new Announcer(host, commands.store, language.translator(messages));
    this.renderLoop = new RenderLoop(host, commands.store, modules);
    this.#context = { host, commands, modules, language, announcer };
    host.addController(this);
  }

  /** Resolves when the newest inputs are applied or have failed, and are drawn if visible. */
  async ready(): Promise<void> {
    const { host, commands, modules } = this.#context;
    do {
      await modules.pending;
      await commands.applied();
      if (!host.isConnected) return;
      await host.updateComplete;
      await this.renderLoop.drawn();
      // After the first picture, so that its bytes do not delay that.
      if (!modules.pending) {
        this.#loadInput();
        modules.get(matcherModule);
      }
      commands.update();
    } while (modules.pending ?? commands.pending);
  }

  hostUpdated(): void {
    const { host, commands, modules } = this.#context;
    if (this.#hasBeenReady) this.#loadInput();
    const { revision, inputs } = commands.store.state;
    if (inputs.arrows.value ?? inputs.labels.value) modules.get(annotationReaders);
    if (revision === this.#awaitedRevision) return;
    this.#awaitedRevision = revision;
    modules.clearFailures();
    void this.ready().then(() => {
      if (revision !== commands.store.state.revision) return;
      this.#hasBeenReady = true;
      emitterFor(host)('cube-ready', null);
    });
  }

  hostDisconnected(): void {
    const { host, commands } = this.#context;
    // An element that is only being moved is back before this runs, and carries on.
    queueMicrotask(() => {
      if (host.isConnected) return;
      commands.suspend();
      this.renderLoop.release();
    });
  }

  render(): TemplateResult {
    const { host, commands, language, announcer } = this.#context;
    const t = language.translator(messages);
    const { built, settings, error } = commands.store.preview();
    const timeline = built?.timeline;
    const takesKeys = this.#takesKeys && timeline !== undefined;
    const description = timeline && describe(timeline, settings.orientation, language);
    const isBusy = commands.pending ?? commands.store.searches.running?.kind === 'scramble';
    return html`<div class="frame">
        <div
          part="stage"
          role=${takesKeys ? 'application' : 'img'}
          tabindex=${takesKeys ? 0 : nothing}
          aria-label=${host.ariaLabel ?? (timeline ? language.puzzleName(timeline.model) : t('picture.puzzle'))}
          aria-describedby="description"
          aria-busy=${isBusy ? 'true' : nothing}
        >
          ${this.renderLoop.element}
        </div>
        <div id="description" hidden>${description}</div>
        <div class="unseen" role="status">${announcer.text}</div>
        ${error && !this.#controls?.explains(error) ? html`<div part="error" role="alert">${language.errorText(error)}</div>` : nothing}
        ${this.#input?.render()}
        ${settings.controls.length > 0 ? this.#loadControls()?.render() : nothing}
      </div>
      <div class="strut"></div>`;
  }

  /** A flat view has no camera, so with `orbit` its keys can only work the controls. */
  get #takesKeys(): boolean {
    const { mode, settings } = this.#context.commands.store;
    if (mode === 'orbit') {
      return (
        settings.view === '3d' ||
        settings.controls.some((name) => name === 'playback' || name === 'guide')
      );
    }
    return mode !== 'none';
  }

  #loadControls(): ControlsController | undefined {
    const module = this.#context.modules.get(controlsModule);
    const { scenes } = this.renderLoop;
    if (!module || !scenes) return undefined;
    return (this.#controls ??= new module.ControlsController({ ...this.#context, scenes }));
  }

  #loadInput(): void {
    const { commands, modules } = this.#context;
    const stage = this.renderLoop.element.parentElement;
    const isNeeded = this.#takesKeys || commands.store.settings.controls.length > 0;
    if (this.#input || !stage || !isNeeded) return;
    const module = modules.get(inputModule);
    const { scenes } = this.renderLoop;
    this.#input =
      module && scenes && new module.InputController({ ...this.#context, scenes }, stage);
  }
}
