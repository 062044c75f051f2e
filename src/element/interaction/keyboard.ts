import { CubeError } from '../../core/errors.js';
import { orbited, zoomed } from '../../input/camera-moves.js';
import { keyName, Keys, type KeyPress } from '../../input/keys.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import { kitModule } from '../../registry/puzzles.js';
import type { StrategyName } from '../../registry/strategies.js';
import type { Commands } from '../state/commands.js';
import type { StoreView } from '../state/store.js';
import { ARROWS } from './arrows.js';

interface KeyCommand {
  /** A key can do no more than the element's pointer and controls can. */
  isAllowed(store: StoreView): boolean;
  run(commands: Commands, argument: string | undefined): Promise<unknown>;
}

const canStep = ({ mode, settings }: StoreView): boolean =>
  mode === 'turn' || settings.controls.includes('playback');

const KEY_COMMANDS = new Map<string, KeyCommand>(
  Object.entries({
    undo: { isAllowed: canStep, run: (commands) => commands.step(-1, 'keyboard') },
    redo: { isAllowed: canStep, run: (commands) => commands.step(1, 'keyboard') },
    play: { isAllowed: canStep, run: (commands) => commands.setPlaying() },
    restore: {
      isAllowed: ({ state }) => state.history.points.at(-1)?.discardedBy === 'person',
      run: (commands) => commands.restore('person'),
    },
    solve: {
      isAllowed: ({ settings }) => settings.controls.includes('solve'),
      run: (commands, strategy) =>
        commands.solve({ strategy: strategy as StrategyName | undefined }, 'person'),
    },
    scramble: {
      isAllowed: ({ settings }) => settings.controls.includes('scramble'),
      run: (commands, length) =>
        commands.scramble({ length: length ? Number(length) : undefined }, 'person'),
    },
    'reset-camera': {
      isAllowed: ({ settings }) => settings.view === '3d',
      run(commands) {
        commands.setCamera(undefined);
        return Promise.resolve();
      },
    },
  } satisfies Record<string, KeyCommand>),
);

const ORBIT_STEP = 0.15;
const ZOOM_FACTORS: Partial<Record<string, number>> = { '+': 1.25, '=': 1.25, '-': 0.8 };
/** The keys that work a focused button or list, whatever they are bound to on the picture. */
const CONTROL_KEYS = /^(Arrow.+|Space|Enter|Home|End|PageUp|PageDown)$/;

export function hasModifier({ ctrlKey, metaKey, altKey }: KeyPress): boolean {
  return ctrlKey || metaKey || altKey;
}

/** Turns key presses into commands. It needs no DOM. */
export class Keyboard {
  readonly #commands: Commands;
  readonly #onNoMove: (moves: string) => void;
  readonly #keys = new Keys();

  constructor(commands: Commands, onNoMove: (moves: string) => void) {
    this.#commands = commands;
    this.#onNoMove = onNoMove;
  }

  /** Returns whether the key was used. */
  press(press: KeyPress, isOnPicture: boolean): boolean {
    const commands = this.#commands;
    const { mode, settings } = commands.store;
    const name = keyName(press);
    if (mode === 'none' || (!isOnPicture && CONTROL_KEYS.test(name))) return false;
    if (isOnPicture && !hasModifier(press) && this.#moveCamera(name)) return true;
    const model = commands.store.state.current?.built.timeline.model;
    const puzzleKeys = model && kitModule(model.id).value?.kit.keymap;
    const binding = this.#keys.read(press, settings.keymap, puzzleKeys);
    if (binding === undefined) return false;
    const [word, argument] = binding.split(' ');
    const command = KEY_COMMANDS.get(word);
    if (!command) return mode === 'turn' && (binding === '' || this.#turn(binding));
    const isAllowed = command.isAllowed(commands.store);
    if (isAllowed) commands.attempt(command.run(commands, argument));
    return isAllowed;
  }

  blur(): void {
    this.#keys.forgetLayer();
  }

  #moveCamera(key: string): boolean {
    const { mode, settings, camera } = this.#commands.store;
    const arrow = mode === 'orbit' ? ARROWS[key] : undefined;
    const zoom = key in settings.keymap ? undefined : ZOOM_FACTORS[key];
    const moved = arrow
      ? orbited(camera, [arrow[0] * ORBIT_STEP, -arrow[1] * ORBIT_STEP])
      : zoom && zoomed(camera, zoom, camera.pan);
    if (!moved || settings.view !== '3d') return false;
    this.#commands.setCamera(moved);
    return true;
  }

  /** A key for a move that this puzzle lacks is left to the page. */
  #turn(moves: string): boolean {
    const commands = this.#commands;
    const syntax = commands.store.state.current?.built.timeline.model.syntax;
    try {
      if (syntax) readAlgorithm(syntax, moves);
    } catch (error) {
      if (!(error instanceof CubeError)) throw error;
      this.#onNoMove(moves);
      return false;
    }
    commands.attempt(commands.move(moves, { source: 'keyboard' }));
    return true;
  }
}
