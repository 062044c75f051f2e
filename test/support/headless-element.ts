/** The element's state with no page, and its real buttons, keys and drags to work it by. */

import { puzzleMenu } from '../../src/element/controls/menus.js';
import { playback } from '../../src/element/controls/playback.js';
import { scrambleButton, solveButton } from '../../src/element/controls/solve-buttons.js';
import { grabLayer } from '../../src/element/interaction/grab.js';
import { Keyboard } from '../../src/element/interaction/keyboard.js';
import { pictureButtons } from '../../src/element/interaction/picture-buttons.js';
import { paintButtons } from '../../src/element/paint/buttons.js';
import { Commands } from '../../src/element/state/commands.js';
import { scrambleTextOf } from '../../src/element/state/spelling.js';
import { writeAll } from '../../src/notation/moves.js';
import { BUILT_TABLES } from './job.js';

/** The listener of the widget with this part name, in a Lit template that was never rendered. */
function listenerOf(template, part) {
  const values = Array.isArray(template) ? template : (template?.values ?? []);
  if (!Array.isArray(values)) return undefined;
  if (values[0] === part) return values.find((value) => typeof value === 'function');
  return values.map((value) => listenerOf(value, part)).find(Boolean);
}

export class HeadlessElement {
  events = [];
  commands = new Commands({
    emit: (type, detail) => this.events.push({ type, ...detail }),
    emitPlayback() {},
    requestUpdate() {},
    requestFrame() {},
    animates: () => false,
    isConnected: () => true,
  });
  #keyboard = new Keyboard(this.commands, () => {});

  static async with(inputs) {
    const element = new HeadlessElement();
    await element.set({ tablesUrl: BUILT_TABLES, controls: 'playback scramble solve', ...inputs });
    return element;
  }

  get store() {
    return this.commands.store;
  }

  get timeline() {
    return this.store.state.current.built.timeline;
  }

  get canRestore() {
    return this.store.state.history.points.length > 0;
  }

  /** All that a save must keep. */
  get work() {
    const { model, start, position, moves, cursor } = this.timeline;
    return {
      puzzle: model.name,
      start: String(start),
      position: String(position),
      moves: writeAll(model.syntax, moves, 'common'),
      cursor,
      stages: moves.map((_, index) => this.timeline.stageAt(index)?.name),
    };
  }

  /** All that a restore must bring back. */
  get snapshot() {
    const { inputs, current } = this.store.state;
    const names = ['puzzle', 'state', 'scramble', 'alg', 'anchor', 'notation', 'faceOrder'];
    const values = Object.fromEntries(names.map((name) => [name, inputs[name].value]));
    return { ...this.work, values, scramble: scrambleTextOf(current.built, 'sign') };
  }

  async set(inputs) {
    for (const [name, value] of Object.entries(inputs)) this.commands.set(name, value);
    await this.settled();
  }

  async settled() {
    do await new Promise((resolve) => setImmediate(resolve));
    while (this.commands.pending || this.store.searches.running);
    await this.commands.applied();
    // There is no clock here, so playback would never end.
    this.store.state.current?.player.pause();
  }

  /** `value` is the choice, for a menu. */
  async use(part, value) {
    const { commands } = this;
    const { built, player } = this.store.state.current;
    const t = (id) => id;
    const language = { find() {}, colorName: t, translator: () => t };
    const bar = { commands, language, t };
    const controls = [
      playback(bar, player),
      puzzleMenu(bar, built.timeline.model),
      scrambleButton(bar),
      solveButton(bar),
      paintButtons({ commands, t }, built),
      pictureButtons(commands, t, () => {}),
    ];
    listenerOf(controls, part)({ detail: 1, target: { value } });
    await this.settled();
  }

  async press(binding) {
    this.commands.set('keymap', { J: binding });
    this.#keyboard.press({ key: 'j', code: 'KeyJ', timeStamp: 0 }, true);
    await this.settled();
  }

  /** Drags between two points of the picture, and gives the move that this made, if any. */
  async drag(from, to) {
    const { model, position } = this.timeline;
    const scene = { shape: model.shape, position, camera: this.store.camera };
    const seen = this.events.length;
    const gesture = grabLayer(this.commands, scene, { point: from, timeMs: 0 });
    gesture?.move({ point: to, timeMs: 500 });
    gesture?.end({ point: to, timeMs: 1000 });
    await this.settled();
    return this.events.slice(seen).find(({ type }) => type === 'cube-move')?.move;
  }
}
