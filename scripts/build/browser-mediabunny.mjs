const PACKAGE = /node_modules[\\/]mediabunny[\\/]/;
const NODE_MODULE = /[\\/]src[\\/]node\.js$/;
/** Its modules import each other in circles, and TypeScript's helpers in them test `this`, at places that no map has. */
const HARMLESS = ['CIRCULAR_DEPENDENCY', 'THIS_IS_UNDEFINED', 'SOURCEMAP_ERROR'];

/**
 * Mediabunny as a browser needs it: its one module for Node's file system is emptied, as its
 * `browser` field asks. Obeying that field everywhere would pick gifenc's CommonJS file.
 */
export function browserMediabunny() {
  return {
    name: 'browser-mediabunny',
    load: (id) =>
      PACKAGE.test(id) && NODE_MODULE.test(id) ? 'export const fs = undefined;' : null,
    onLog: (_, { code, id, ids = [id] }) =>
      !(HARMLESS.includes(code) && ids.every((each) => PACKAGE.test(each))),
  };
}
