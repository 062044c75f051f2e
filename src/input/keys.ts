import { DEFAULT_KEYMAP, type Keymap } from './keymap.js';

export type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'
>;

/** The key's name, whatever the layout or a modifier has made of its character. */
export function keyName({ key, code }: KeyPress): string {
  if (key === ' ') return 'Space';
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  // Alt on macOS, and layouts that are not Latin, give another character for a letter's key.
  const isForeign = key === 'Dead' || /^[^ -~]$/.test(key);
  return (isForeign ? /^Key(.)$/.exec(code)?.[1] : undefined) ?? key;
}

/** Bindings may list their modifiers in any order and any case. */
function canonical(combination: string): string {
  return combination
    .toLowerCase()
    .split(/\+(?=.)/)
    .sort()
    .join('+');
}

function lookUp(keymap: Keymap | null | undefined, combination: string): string | null | undefined {
  return Object.entries(keymap ?? {}).findLast(([name]) => canonical(name) === combination)?.[1];
}

/** Reads key presses as the moves or commands that they are bound to. */
export class Keys {
  /** The digits typed so far, which pick the next move's layer. */
  #layer = '';

  /** The binding; an empty string for a digit that was noted; `undefined` to let the key pass. */
  read(press: KeyPress, keymap: Keymap | null | undefined): string | undefined {
    const name = keyName(press);
    if (/^(Shift|Alt|Control|Meta|Tab)$/.test(name)) return undefined;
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
    this.forget();
    const binding = (own === undefined ? lookUp(DEFAULT_KEYMAP, combination) : own) ?? undefined;
    return binding && /^[URFDLB]/.test(binding) ? layer + binding : binding;
  }

  forget(): void {
    this.#layer = '';
  }
}
