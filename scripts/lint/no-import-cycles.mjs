import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import typescript from 'typescript';

/** The source files that a text imports, with where each specifier starts. Types count. */
function importsIn(text, file) {
  return typescript
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => /^\..*\.js$/.test(fileName))
    .map(({ fileName, pos }) => ({
      target: path.resolve(path.dirname(file), fileName.replace(/\.js$/, '.ts')),
      offset: pos,
    }));
}

/** Checked against each file's modification time, since an editor keeps ESLint running. */
const cache = new Map();

function importsOf(file) {
  const modified = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (modified === undefined) return [];
  if (cache.get(file)?.modified !== modified) {
    cache.set(file, { modified, imports: importsIn(readFileSync(file, 'utf8'), file) });
  }
  return cache.get(file).imports;
}

/** The shortest chain of imports from any of `starts` to `goal`, by breadth-first search. */
function chainBetween(starts, goal) {
  const chains = new Map(starts.map((start) => [start, [start]]));
  for (const [file, chain] of chains) {
    if (file === goal) return chain;
    for (const { target } of importsOf(file)) {
      if (!chains.has(target)) chains.set(target, [...chain, target]);
    }
  }
  return undefined;
}

/** An ESLint rule that forbids import cycles, through type-only and dynamic imports too. */
export const noImportCycles = {
  meta: { type: 'problem', messages: { cycle: 'Import cycle: {{chain}}.' } },
  create({ filename, sourceCode, report }) {
    return {
      Program() {
        const imports = importsIn(sourceCode.text, filename);
        const targets = imports.map(({ target }) => target);
        const cycle = chainBetween(targets, filename);
        if (!cycle) return;
        const names = [filename, ...cycle].map((file) =>
          path.relative(path.dirname(filename), file),
        );
        report({
          loc: sourceCode.getLocFromIndex(imports[targets.indexOf(cycle[0])].offset),
          messageId: 'cycle',
          data: { chain: names.join(' → ') },
        });
      },
    };
  },
};
