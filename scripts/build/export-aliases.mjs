/**
 * The first chunk has over a hundred exports, each written `a as b` once it is minified. This
 * exports them under their local names instead, and updates the chunks that import them. The source
 * maps are made by then, and stay true because no other code follows these lists on their lines.
 */

import path from 'node:path';
import { findNodes, replaceNodes } from './syntax-tree.mjs';

function renameImports(code, { body }, { fileName }, names) {
  const replacements = body
    .filter(({ source }) => source?.value.endsWith(`/${path.posix.basename(fileName)}`))
    .flatMap(({ specifiers }) => specifiers)
    .map((node) => {
      const [from, to] = node.imported ? [node.imported, node.local] : [node.local, node.exported];
      return [node, `${names.get(from.name)} as ${to.name}`];
    });
  return replaceNodes(code, replacements).code;
}

export function dropExportAliases() {
  return {
    name: 'drop-export-aliases',
    renderChunk(code) {
      const last = this.parse(code).body.findLast(({ type }) => type === 'ImportDeclaration');
      return last ? replaceNodes(code, [[{ start: last.end, end: last.end }, '\n']]) : null;
    },
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
      for (const fileName of chunks.find(({ isEntry }) => isEntry).imports) {
        const shared = bundle[fileName];
        // A dynamic import reads an export as a property, `.then((m) => m.b)`, so that name stays.
        const properties = chunks
          .filter(({ dynamicImports }) => dynamicImports.includes(fileName))
          .flatMap(({ code }) => findNodes(this.parse(code), 'MemberExpression'));
        const isFixed = (name) => properties.some(({ property }) => property.name === name);
        const names = new Map();
        const aliases = findNodes(this.parse(shared.code), 'ExportSpecifier').map((node) => {
          const [local, exported] = [node.local.name, node.exported.name];
          const name = isFixed(exported) ? exported : isFixed(local) ? `${local}$$` : local;
          names.set(exported, name);
          return [node, name === local ? name : `${local} as ${name}`];
        });
        shared.code = replaceNodes(shared.code, aliases).code;
        for (const importer of chunks.filter(({ imports }) => imports.includes(fileName))) {
          importer.code = renameImports(importer.code, this.parse(importer.code), shared, names);
        }
      }
    },
  };
}
