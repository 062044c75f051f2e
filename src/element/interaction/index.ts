import type { ReactiveController, TemplateResult } from 'lit';
import type { Gesture, Sample } from '../../input/gesture.js';
import { keyName } from '../../input/keys.js';
import { Pointers } from '../../input/pointers.js';
import { LazyModule } from '../../util/lazy.js';
import { adoptStyles } from '../adopt-styles.js';
import type { ControllerContext } from '../context.js';
import type { Painter } from '../paint/painter.js';
import { grabLayer } from './grab.js';
import { hasModifier, Keyboard } from './keyboard.js';
import { messages } from './messages.js';
import { pictureButtons, pictureButtonStyles } from './picture-buttons.js';

const painterModule = new LazyModule('Painting', () => import('../paint/painter.js'));

/** Turns an element's pointer and key events into commands. */
export class InputController implements ReactiveController {
  readonly #context: ControllerContext;
  readonly #stage: HTMLElement;
  readonly #keyboard: Keyboard;
  #painter: Painter | undefined;
  /** Where a tap does not focus a button, as on iOS, the focus goes to the picture untouched. */
  #wasPressedElsewhere = false;

  constructor(context: ControllerContext, stage: HTMLElement) {
    const { host, commands, language, announcer } = context;
    this.#context = context;
    this.#stage = stage;
    this.#keyboard = new Keyboard(commands, (moves) =>
      announcer.announce(language.translator(messages)('keys.no-move', { moves })),
    );
    new Pointers(stage, {
      ownsScrolling: () => this.#ownsScrolling,
      hasCamera: () => this.#hasCamera,
      moveCamera: (change) => commands.setCamera(change(commands.store.camera)),
      saveCamera() {
        const { camera } = commands.store.state;
        return () => commands.setCamera(camera);
      },
      press: (sample) => this.#press(sample),
    });
    host.addEventListener('keydown', (event) => {
      if (!event.defaultPrevented && this.#key(event)) event.preventDefault();
    });
    host.addEventListener('pointerup', (event) => {
      this.#wasPressedElsewhere = event.composedPath()[0] !== stage;
      this.#styleStage();
    });
    host.addEventListener('blur', () => {
      this.#wasPressedElsewhere = false;
      this.#keyboard.blur();
    });
    stage.addEventListener('focus', () => this.#styleStage());
    stage.addEventListener('blur', () => this.#styleStage());
    adoptStyles(host, pictureButtonStyles);
    host.addController(this);
    host.requestUpdate();
    this.hostUpdated();
  }

  hostUpdated(): void {
    const { commands, modules } = this.#context;
    this.#styleStage();
    if (commands.store.settings.interaction !== 'paint') return;
    const module = modules.get(painterModule);
    this.#painter ??= module && new module.Painter(this.#context, this.#stage);
    this.#painter?.loadEditor();
  }

  render(): TemplateResult {
    const { commands, language } = this.#context;
    return pictureButtons(commands, language.translator(messages), () =>
      this.#stage.focus({ preventScroll: true }),
    );
  }

  get #hasCamera(): boolean {
    const { settings, mode } = this.#context.commands.store;
    return settings.view === '3d' && mode !== 'none';
  }

  /** The wheel and vertical swipes are the page's until the picture itself has been chosen. */
  get #ownsScrolling(): boolean {
    const { host, commands } = this.#context;
    const isChosen = host.shadowRoot?.activeElement === this.#stage && !this.#wasPressedElsewhere;
    return isChosen || commands.store.settings.gestures === 'greedy';
  }

  #styleStage(): void {
    const { style } = this.#stage;
    const isPainting = this.#context.commands.store.mode === 'paint';
    style.touchAction = this.#hasCamera ? (this.#ownsScrolling ? 'none' : 'pan-y') : '';
    style.cursor = isPainting ? 'crosshair' : this.#hasCamera ? 'grab' : '';
  }

  #press(sample: Sample): Gesture | undefined {
    const { commands, scenes } = this.#context;
    commands.update();
    const { mode, state } = commands.store;
    if (!state.current || commands.pending) return undefined;
    if (mode === 'paint') return this.#painter?.press(sample);
    if (mode !== 'turn' || !this.#hasCamera) return undefined;
    return grabLayer(commands, scenes.sceneOf(state.current, { isAtRest: true }), sample);
  }

  /** Returns whether the key was used. */
  #key(event: KeyboardEvent): boolean {
    const { commands } = this.#context;
    const [target] = event.composedPath();
    if (target instanceof Element && target.matches('input, select, textarea')) return false;
    commands.update();
    const isOnPicture = target === this.#stage;
    const mayPaint = isOnPicture && commands.store.mode === 'paint' && !hasModifier(event);
    if (mayPaint && this.#painter?.key(keyName(event))) return true;
    return this.#keyboard.press(event, isOnPicture);
  }
}
