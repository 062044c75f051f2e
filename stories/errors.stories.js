/**
 * A bad attribute shows its message, sets `error` and fires `cube-error`. The last good position
 * stays. Mend the attribute in the controls, and the message goes.
 */
export default { title: 'Errors', tags: ['autodocs'] };

export const InvalidMove = { args: { alg: "R U Q R'" } };
export const InvalidState = { args: { state: 'UUU RRR FFF' } };
export const InvalidOption = { args: { camera: 'above' } };
export const TooLarge = { args: { size: 5000 } };

/** A cube with one twisted corner can be shown and turned, but a solve refuses it. */
export const Unsolvable = {
  args: {
    state: 'UUUUUUUUF URRRRRRRR FFRFFFFFF DDDDDDDDD LLLLLLLLL BBBBBBBBB',
    autosolve: true,
  },
};
