import path from 'node:path';

/** What Lit's browser build touches as it loads, by module, with a stand-in for where it is absent. */
const STAND_INS = {
  'reactive-element.js': 'HTMLElement = class {}',
  'lit-html.js': 'document = { createTreeWalker() {} }',
};

/** Lets a server import the script-tag build, for far fewer bytes than Lit's own DOM shim. */
export function importableLit() {
  return {
    name: 'importable-lit',
    transform(code, id) {
      const standIn = STAND_INS[path.basename(id)];
      return standIn ? `const { ${standIn} } = globalThis;\n${code}` : null;
    },
  };
}
