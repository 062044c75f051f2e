/**
 * Bundlers keep every method of a class that is used at all. This drops the methods whose names
 * no reachable code mentions. It goes by name alone, so it errs towards keeping.
 */

import { childrenOf, replaceNodes } from './syntax-tree.mjs';

/** The name under which other code could reach this node, if it is a definition. */
function definedName(node) {
  if (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') return node.id.name;
  if (node.type === 'MethodDefinition' && node.kind !== 'constructor' && !node.computed) {
    return `.${node.key.name}`;
  }
  const { operator, left, right } = node.type === 'ExpressionStatement' ? node.expression : {};
  const isOwnMember = operator === '=' && left.object?.type === 'ThisExpression' && !left.computed;
  if (!isOwnMember) return undefined;
  const { name } = left.property;
  return /Function/.test(right.type) || right.name === name ? `.${name}` : undefined;
}

/** The variable or member that this node mentions, and the nodes beneath it. */
function inspect(node) {
  if (node.type === 'Identifier') return [node.name, []];
  if (node.type === 'MemberExpression' && !node.computed) {
    return [`.${node.property.name}`, [node.object]];
  }
  const member = node.type === 'Property' && !node.computed ? `.${node.key.name}` : undefined;
  return [member, childrenOf(node)];
}

/** Prunes within, and among, the top-level declarations of `program` that `isPrunable` accepts. */
export function pruneMembers(code, program, isPrunable) {
  const mentioned = new Set();
  const unreached = new Map();
  const queue = program.body.map((node) => [node, Boolean(node.id) && isPrunable(node.id.name)]);

  for (const [node, prunable] of queue) {
    const name = prunable ? definedName(node) : undefined;
    if (name && !mentioned.has(name)) {
      unreached.set(name, [...(unreached.get(name) ?? []), node]);
      continue;
    }
    const [mention, children] = inspect(node);
    if (mention) mentioned.add(mention);
    for (const definition of unreached.get(mention) ?? []) queue.push([definition, true]);
    unreached.delete(mention);
    for (const child of children) queue.push([child, prunable]);
  }

  const unused = [...unreached.values()].flat();
  return replaceNodes(
    code,
    unused.map((node) => [node, ';']),
  );
}
