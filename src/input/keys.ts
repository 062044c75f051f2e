import { DEFAULT_KEYMAP, type Keymap } from './keymap.js';

export type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey' | 'timeStamp'
>;

/** What Option makes of A to Z on macOS. It follows the letter, wherever a layout puts that. */
const OPTION_CHARACTERS = 'å∫ç∂´ƒ©˙ˆ∆˚¬µ˜øπœ®ß†¨√∑≈¥Ω';
/** A dead key has no character. With Option, these are dead only on layouts that have them here. */
const DEAD_KEY_CODES = ['KeyE', 'KeyU'];
const NON_LATIN_LETTER = /^(?!\p{Script=Latin})\p{L}$/u;
/** How long typed digits wait for their move. */
const LAYER_TIMEOUT_MS = 1500;

/** The key's name, whatever the layout or a modifier has made of its character. */
export function keyName({ key, code, altKey }: KeyPress): string {
  if (key === ' ') return 'Space';
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  const letter = altKey && key.length === 1 ? OPTION_CHARACTERS.indexOf(key) : -1;
  if (letter >= 0) return String.fromCharCode('A'.charCodeAt(0) + letter);
  // `code` is the key's place on a QWERTY keyboard, so on other Latin layouts it is the wrong letter.
  const isByPlace =
    key === 'Dead' ? altKey && DEAD_KEY_CODES.includes(code) : NON_LATIN_LETTER.test(key);
  return (isByPlace ? /^Key(.)$/.exec(code)?.[1] : undefined) ?? key;
}

/** Bindings may list their modifiers in any order and any case. */
function canonical(combination: string): string {
  return combination
    .toLowerCase()
    .split(/\+(?=.)/)
    .sort()
    .join('+');
}

function lookUp(keymap: Keymap, combination: string): string | null | undefined {
  return Object.entries(keymap).findLast(([name]) => canonical(name) === combination)?.[1];
}

/** Reads key presses as the moves or commands that they are bound to. */
export class Keys {
  /** The digits typed so far, which pick the next move's layer. */
  #layer = '';
  #lastPressMs = 0;

  /** The binding; an empty string for a digit that was noted; `undefined` to let the key pass. */
  read(press: KeyPress, keymap: Keymap, puzzleKeys: Keymap = {}): string | undefined {
    const name = keyName(press);
    if (/^(Shift|Alt|Control|Meta|Tab)$/.test(name)) return undefined;
    if (press.timeStamp - this.#lastPressMs > LAYER_TIMEOUT_MS) this.forgetLayer();
    this.#lastPressMs = press.timeStamp;
    const modifiers = {
      Ctrl: press.ctrlKey,
      Meta: press.metaKey,
      Alt: press.altKey,
      Shift: press.shiftKey,
    };
    const held = Object.entries(modifiers).flatMap(([modifier, isHeld]) =>
      isHeld ? [modifier] : [],
    );
    const combination = canonical([...held, name].join('+'));
    const own = lookUp(keymap, combination);
    if (
      own === undefined &&
      /^\d$/.test(name) &&
      !press.ctrlKey &&
      !press.metaKey &&
      !press.altKey
    ) {
      this.#layer += name;
      return '';
    }
    const layer = this.#layer;
    this.forgetLayer();
    const usual = lookUp(DEFAULT_KEYMAP, combination);
    // `keymap` starts as the default one, so only a binding that differs is the page's choice.
    const isChosen = own !== undefined && own !== usual;
    const binding = (isChosen ? own : (lookUp(puzzleKeys, combination) ?? usual)) ?? undefined;
    return binding && /^[URFDLB]/.test(binding) ? layer + binding : binding;
  }

  forgetLayer(): void {
    this.#layer = '';
  }
}
