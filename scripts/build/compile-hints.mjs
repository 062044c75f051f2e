import { editCode } from './syntax-tree.mjs';

/** The large chunks of a first frame, most of whose functions it calls. */
const EAGER = /\/(element|surface|svg|webgl)-[^-]+\.js$/;

/** Has Chromium compile those chunks as they download, and not function by function on the main thread. */
export function compileHints() {
  return {
    name: 'compile-hints',
    renderChunk: (code, { fileName }) =>
      EAGER.test(fileName)
        ? editCode(code, (text) => text.prepend('//# allFunctionsCalledOnLoad\n'))
        : null,
  };
}
