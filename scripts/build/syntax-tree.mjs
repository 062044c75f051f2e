/** Small helpers for the plugins that edit code by its ESTree syntax tree. */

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

/** Applies `[node, text]` pairs, whose nodes must not overlap. */
export function replaceNodes(code, replacements) {
  return replacements
    .toSorted(([a], [b]) => b.start - a.start)
    .reduce((rest, [{ start, end }, text]) => rest.slice(0, start) + text + rest.slice(end), code);
}
