import { LitElement } from 'lit';
import type { Messages } from '../core/message-format.js';
import type { Position } from '../core/puzzle.js';
import type { Dialect, Spelling } from '../core/syntax.js';
import type { Keymap } from '../input/keymap.js';
import type { PuzzleId } from '../registry/puzzles.js';
import type { StrategyName } from '../registry/strategies.js';
import type { StickerStyle } from '../render/scene.js';
import type { View } from '../render/view-options.js';
import { DEFAULTS, isOn, type InputName } from './state/inputs.js';
import type { Interaction } from './state/settings.js';

/** A property also takes its attribute's text, and `null` or `undefined` for the default. */
type Input<T> = T | null | undefined;

const NAMES = Object.keys(DEFAULTS) as InputName[];
const NUMERIC: readonly InputName[] = ['size', 'playbackRate', 'maxMemory'];
/** These have no attribute. */
const OBJECTS: readonly InputName[] = ['keymap', 'messages', 'attitude'];

/** @internal The input that each attribute sets. */
export const ATTRIBUTES = new Map(
  NAMES.filter((name) => !OBJECTS.includes(name)).map((name) => [
    name.replace(/[A-Z]/g, '-$&').toLowerCase(),
    name,
  ]),
);

function fromAttribute(name: InputName, text: string | null): unknown {
  if (text === null) return DEFAULTS[name];
  if (DEFAULTS[name] === false) return isOn(text);
  // Text that is not a number is kept, so that the error can quote it.
  return NUMERIC.includes(name) && text.trim() && Number.isFinite(Number(text))
    ? Number(text)
    : text;
}

/**
 * The element's attributes and writable properties. They read back what was set, unchecked. They
 * are not Lit's own, which would hide a value that was set before the upgrade until the first update.
 */
export abstract class CubeInputs extends LitElement {
  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...ATTRIBUTES.keys()];
  }

  static {
    for (const name of NAMES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: CubeInputs) {
          return this.readInput(name);
        },
        set(this: CubeInputs, value: unknown) {
          this.writeInput(name, value);
        },
      });
    }
  }

  /** Which puzzle to show. */
  declare puzzle: Input<PuzzleId>;
  /** A cube's size, from 2 to 1000. When it is not set: the size of `state`, or else 3. */
  declare size: Input<number | string>;
  /** The start position, in any state format. */
  declare state: Input<string>;
  /** The order in which `state` lists a cube's faces. */
  declare faceOrder: Input<string>;
  /** Moves applied before the timeline, or `random`. */
  declare scramble: Input<string>;
  /** Any text. It makes `scramble="random"` repeatable. */
  declare seed: Input<string | number>;
  /** The timeline's moves. */
  declare alg: Input<string>;
  /** `end` starts from the position that `alg` solves. */
  declare anchor: Input<'start' | 'end'>;
  /** `sign`: `r` is wide. `slice`: `r` is the inner slice. `wca`: strict. */
  declare notation: Input<Dialect>;
  /** How moves are written for scripts. A 3x3's `2L` in `sign` is `M` in `common`. */
  declare spelling: Input<Spelling>;
  /** How `solve()` and the Solve button search. */
  declare solveStrategy: Input<StrategyName | 'korf'>;
  /** Where Solve goes: a stage, such as `cross`, or pieces: `UF UFR:placed`. */
  declare goal: Input<string>;
  /** The position that Solve goes to, in which `?` is any colour. */
  declare target: Input<Position | string>;
  /** Solves after each rebuild, and plays the answer. */
  declare autosolve: Input<boolean | string>;
  /** Plays the timeline after each rebuild. */
  declare autoplay: Input<boolean | string>;
  /** Starts again when playback reaches the end. */
  declare loop: Input<boolean | string>;
  /** Playback speed: any positive number. */
  declare playbackRate: Input<number | string>;
  /** Bare for `playback scramble solve`, or any of those and `moves puzzle strategy file paint fullscreen guide scan goal`. */
  declare controls: Input<boolean | string>;
  /** What a pointer or a key does. `auto` is `orbit` when the page set `alg`, and else `turn`. */
  declare interaction: Input<Interaction>;
  /** The face letter that painting applies, or `?` to erase. */
  declare paintColor: Input<string>;
  /** `cooperative` leaves scrolling to the page until the element has focus. */
  declare gestures: Input<'cooperative' | 'greedy'>;
  /** The kind of picture. */
  declare view: Input<View>;
  /** Longitude, latitude and an optional zoom: `30 25 1`. */
  declare camera: Input<string>;
  /** How the puzzle is held, apart from the camera: a quaternion `[x, y, z, w]`. The picture follows it smoothly. */
  declare attitude: Input<readonly [x: number, y: number, z: number, w: number]>;
  /** Which colours are up and front (`yellow red`), or rotations (`z2`). It only recolours. */
  declare orientation: Input<string>;
  /** A stage name; for each sticker `-`, `d` (dim), `x` (grey) or `h` (highlighted); or pieces: `*:x UF:h DF:#f0f`. */
  declare mask: Input<string>;
  /** `next` shows the coming move. A list joins stickers: `U0U2,U2U8-s8-yellow`. `none` hides a last layer's own. */
  declare arrows: Input<string>;
  /** `faces`, `colors`, `speffz`, or text for stickers by name: `UF:A UFR:★`. */
  declare labels: Input<string>;
  /** `worn` is smudged, and `none` is coloured plastic. */
  declare stickers: Input<StickerStyle>;
  /** Shows the hidden faces. */
  declare hints: Input<boolean | string>;
  /** Hovers gently. */
  declare levitate: Input<boolean | string>;
  /** Where table chunks are; by default `tables/` beside the script. */
  declare tablesUrl: Input<string>;
  /** A same-origin worker script, for pages whose policy forbids `blob:`. */
  declare workerUrl: Input<string>;
  /** Megabytes that a solve may use in all its workers. */
  declare maxMemory: Input<number | string>;
  /** Key bindings, laid over the default ones: `{ 'Shift+U': "U'", F5: null }`. */
  declare keymap: Input<Keymap>;
  /** Strings laid over those of the language, by id: `{ 'controls.solve': 'Go' }`. */
  declare messages: Input<Messages>;

  /** Attributes that the upgrade is about to report, and that a property has overruled. */
  readonly #overruled = new Set<string>();

  /** @internal Properties that were set before the upgrade, for the subclass to write. */
  protected readonly earlyInputs = new Map<InputName, unknown>();

  constructor() {
    super();
    for (const name of NAMES.filter((each) => Object.hasOwn(this, each))) {
      this.earlyInputs.set(name, this[name]);
      Reflect.deleteProperty(this, name);
      for (const [attribute, input] of ATTRIBUTES) {
        if (input === name && this.hasAttribute(attribute)) this.#overruled.add(attribute);
      }
    }
  }

  /** @internal */
  override attributeChangedCallback(
    attribute: string,
    old: string | null,
    text: string | null,
  ): void {
    const name = ATTRIBUTES.get(attribute);
    if (!name) super.attributeChangedCallback(attribute, old, text);
    else if (!this.#overruled.delete(attribute)) Reflect.set(this, name, fromAttribute(name, text));
  }

  /** @internal */
  protected abstract readInput(name: InputName): unknown;

  /** @internal */
  protected abstract writeInput(name: InputName, value: unknown): void;
}
