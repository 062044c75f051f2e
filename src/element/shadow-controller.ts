import type { LitElement, ReactiveController, RootPart } from 'lit';
import { matcherModule } from '../registry/puzzles.js';
import { LazyModule } from '../util/lazy.js';
import type { ControllerContext } from './context.js';
import type { ControlsController } from './controls/index.js';
import { emitterFor } from './events.js';
import type { InputController } from './interaction/index.js';
import { Language } from './language.js';
import { ModuleLoader } from './module-loader.js';
import type { Commands } from './state/commands.js';
import { annotationReaders, goalModule, needsAnnotationReaders } from './state/lazy-readers.js';
import { Announcer } from './view/announcer.js';
import { describe } from './view/description.js';
import { messages } from './view/messages.js';
import { RenderLoop } from './view/render-loop.js';
import { ShadowTree } from './view/shadow-tree.js';

const controlsModule = new LazyModule('The controls', () => import('./controls/index.js'));
const inputModule = new LazyModule('The input handling', () => import('./interaction/index.js'));
const templatesModule = new LazyModule('The templates', () => import('./view/templates.js'));

/** Renders the shadow tree, adds the lazy controllers as they are needed, and says when all is ready. */
export class ShadowController implements ReactiveController {
  readonly renderLoop: RenderLoop;
  readonly #context: Omit<ControllerContext, 'scenes'>;
  readonly #tree: ShadowTree;
  #templates: RootPart | undefined;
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
    this.#tree = new ShadowTree(this.renderLoop.element);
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
    if (needsAnnotationReaders(inputs)) modules.get(annotationReaders);
    if (inputs.goal.value ?? inputs.target.value) modules.get(goalModule);
    if (revision === this.#awaitedRevision) return;
    this.#awaitedRevision = revision;
    modules.clearFailures();
    void this.ready().then(() => {
      if (revision !== commands.store.state.revision) return;
      this.#hasBeenReady = true;
      emitterFor(host)('cube-ready', null);
    });
  }

  hostConnected(): void {
    this.#templates?.setConnected(true);
  }

  hostDisconnected(): void {
    const { host, commands } = this.#context;
    this.#templates?.setConnected(false);
    // An element that is only being moved is back before this runs, and carries on.
    queueMicrotask(() => {
      if (host.isConnected) return;
      commands.suspend();
      this.renderLoop.release();
    });
  }

  render(): void {
    const { host, commands, language, announcer } = this.#context;
    const t = language.translator(messages);
    const { built, settings, error } = commands.store.preview();
    const timeline = built?.timeline;
    const description = timeline && describe(timeline, settings.orientation, language);
    const controls = settings.controls.length > 0 ? this.#loadControls() : undefined;
    this.#tree.render(host.renderRoot, {
      takesKeys: this.#takesKeys && timeline !== undefined,
      isBusy: Boolean(commands.pending) || commands.store.searches.running?.kind === 'scramble',
      label:
        host.ariaLabel ?? (timeline ? language.puzzleName(timeline.model) : t('picture.puzzle')),
      description: description ?? '',
      status: announcer.text,
      error: error && !controls?.explains(error) ? language.errorText(error) : undefined,
    });
    if (!(this.#input ?? this.#controls)) return;
    const templates = [this.#input?.render(), controls?.render()];
    this.#templates = templatesModule.value?.render(templates, this.#tree.frame, { host });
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

  /** A controller's module, once it and lit-html have both loaded. */
  #getController<Module>(lazy: LazyModule<Module>): Module | undefined {
    const module = this.#context.modules.get(lazy);
    return this.#context.modules.get(templatesModule) && module;
  }

  #loadControls(): ControlsController | undefined {
    const module = this.#getController(controlsModule);
    const { scenes } = this.renderLoop;
    if (!module || !scenes) return undefined;
    return (this.#controls ??= new module.ControlsController({ ...this.#context, scenes }));
  }

  #loadInput(): void {
    const { commands } = this.#context;
    const { stage } = this.#tree;
    const isNeeded = this.#takesKeys || commands.store.settings.controls.length > 0;
    if (this.#input || !isNeeded) return;
    const module = this.#getController(inputModule);
    const { scenes } = this.renderLoop;
    this.#input =
      module && scenes && new module.InputController({ ...this.#context, scenes }, stage);
  }
}
