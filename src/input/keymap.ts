/** Key combinations, and the moves or the command that each stands for. `null` unbinds. */
export type Keymap = Readonly<Record<string, string | null>>;

export const DEFAULT_KEYMAP: Keymap = Object.freeze({
  ...Object.fromEntries(
    Array.from('ULFRBDMESz').flatMap((move) => [
      [move.toUpperCase(), move],
      [`Shift+${move.toUpperCase()}`, `${move}'`],
      [`Alt+${move.toUpperCase()}`, `${move}2`],
    ]),
  ),
  ArrowUp: 'x',
  ArrowDown: "x'",
  ArrowLeft: 'y',
  ArrowRight: "y'",
  Backspace: 'undo',
  'Shift+Backspace': 'redo',
  Home: 'reset-camera',
  F1: 'solve thistlethwaite',
  F2: 'solve optimal',
  F5: 'scramble 100',
});
