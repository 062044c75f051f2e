/** Small helpers for the plugins that edit code by its ESTree syntax tree. */

import MagicString from 'magic-string';

export function childrenOf(node) {
  const children = [];
  for (const value of Object.values(node)) {
    for (const child of Array.isArray(value) ? value : [value]) {
      if (typeof child?.type === 'string') children.push(child);
    }
  }
  return children;
}

/** Every node of that type at or beneath `root`. */
export function findNodes(root, type) {
  const nodes = [root];
  for (const node of nodes) for (const child of childrenOf(node)) nodes.push(child);
  return nodes.filter((node) => node.type === type);
}

/** Lets `edit` change a `MagicString`, and gives the `{ code, map }` that a plugin's hook returns. */
export function editCode(code, edit) {
  const text = new MagicString(code);
  edit(text);
  return { code: text.toString(), map: text.generateDecodedMap({ hires: 'boundary' }) };
}

/** Applies `[node, text]` pairs, whose nodes must not overlap. An empty node is an insertion. */
export function replaceNodes(code, replacements) {
  return editCode(code, (text) => {
    for (const [{ start, end }, replacement] of replacements) {
      if (start === end) text.appendLeft(start, replacement);
      else text.update(start, end, replacement);
    }
  });
}
