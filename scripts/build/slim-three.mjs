/**
 * Leaves out of both builds the parts of three.js that the renderer never reaches. That
 * depends on three's internals, so every edit must apply, to the one version that it was made for.
 */

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pruneMembers } from './prune-members.mjs';
import { editCode, findNodes, replaceNodes } from './syntax-tree.mjs';
import { ABSENT_KIND, FUNCTION_BODIES, KNOWN_CONDITIONS, STUBS } from './three-edits.mjs';

const VERSION = '0.188.0';
const PACKAGE = path.resolve(createRequire(import.meta.url).resolve('three'), '../..');
const SOURCE = path.join(PACKAGE, 'src');

/**
 * What the source may import from three.js. Anything else may depend on a part that is stubbed or
 * pruned, and would then fail silently. To add a name, check `three-edits.mjs` against it, and
 * cover it with a pixel test.
 */
const ALLOWED_IMPORTS = [
  ...['WebGLRenderer', 'Camera', 'Object3D', 'Mesh', 'Box3', 'Vector3'],
  ...['BufferAttribute', 'BufferGeometry', 'RawShaderMaterial', 'BackSide', 'GLSL3'],
  ...['DataTexture', 'DataArrayTexture', 'FloatType', 'RGBAFormat', 'RedIntegerFormat'],
  ...['LinearFilter', 'LinearMipmapLinearFilter'],
];

/** What a module takes from three.js outside the allow-list. A whole module counts as `*`. */
export function forbiddenImports(program) {
  const types = [
    'ImportDeclaration',
    'ImportExpression',
    'ExportNamedDeclaration',
    'ExportAllDeclaration',
  ];
  return types
    .flatMap((type) => findNodes(program, type))
    .filter(({ source }) => /^three(\/|$)/.test(source?.value))
    .flatMap(({ source, specifiers }) => {
      if (source.value !== 'three') return [source.value];
      const nameOf = ({ imported, exported, local }) => (exported ? local : imported)?.name ?? '*';
      return specifiers?.map(nameOf) ?? ['*'];
    })
    .filter((name) => !ALLOWED_IMPORTS.includes(name));
}

function foldConditions(module, code) {
  return Object.entries(KNOWN_CONDITIONS[module] ?? {}).reduce((folded, [condition, answer]) => {
    if (!folded.includes(condition)) throw new Error(`${module} no longer has “${condition}”.`);
    return folded.replaceAll(condition, answer);
  }, code);
}

function replaceBodies(module, code, parse) {
  if (!FUNCTION_BODIES[module]) return code;
  const functions = findNodes(parse(code), 'FunctionDeclaration');
  const replacements = Object.entries(FUNCTION_BODIES[module]).map(([name, body]) => {
    const found = functions.find(({ id }) => id.name === name);
    if (!found) throw new Error(`${module} no longer has the function ${name}.`);
    return [found.body, `{ ${body} }`];
  });
  return replaceNodes(code, replacements).code;
}

/** Takes the comments and spare spaces out of templates that are marked as GLSL. */
function minifyGlsl(code) {
  const minify = (glsl) =>
    glsl
      .replace(/\/\/.*/g, '')
      .split('\n')
      .map((line) => line.trim().replace(/ ?([=,;(){}<>*/?:]| [-+] ) ?/g, (_, sign) => sign.trim()))
      .map((line) => (line.startsWith('#') ? `\n${line}\n` : line))
      .join('');
  return editCode(code, (text) => text.replace(/(?<=\/\* glsl \*\/ `)[^`]+/g, minify));
}

export function slimThree() {
  const unapplied = new Set([STUBS, KNOWN_CONDITIONS, FUNCTION_BODIES].flatMap(Object.keys));
  const declared = new Set();
  const isThree = (id) => id.startsWith(SOURCE);
  return {
    name: 'slim-three',
    resolveId(id) {
      if (id !== 'three') return null;
      const { version } = JSON.parse(readFileSync(path.join(PACKAGE, 'package.json'), 'utf8'));
      if (version !== VERSION) this.error(`These edits are for three ${VERSION}, not ${version}.`);
      return path.join(SOURCE, 'Three.js');
    },
    transform(code, id) {
      if (!isThree(id)) return code.includes('/* glsl */') ? minifyGlsl(code) : null;
      const module = path.relative(SOURCE, id).replaceAll(path.sep, '/');
      unapplied.delete(module);
      for (const [, name] of code.matchAll(/^(?:class|function) (\w+)/gm)) declared.add(name);
      const folded = foldConditions(module, code).replace(ABSENT_KIND, 'false');
      const slimmed = STUBS[module] ?? replaceBodies(module, folded, this.parse);
      return { code: slimmed, map: { mappings: '' }, moduleSideEffects: false };
    },
    moduleParsed({ id, code }) {
      if (!id.endsWith('.ts') || !code.includes('three')) return;
      const names = forbiddenImports(this.parse(code)).join(', ');
      if (names) this.error(`${id} imports ${names}, which slim-three.mjs does not allow.`);
    },
    buildEnd(error) {
      if (error || declared.size === 0 || unapplied.size === 0) return;
      this.error(`three.js no longer has ${[...unapplied].join(', ')}.`);
    },
    renderChunk(code, { moduleIds }) {
      if (!moduleIds.some(isThree)) return null;
      // Rollup tells equal names apart with a suffix.
      return pruneMembers(code, this.parse(code), (name) => declared.has(name.split('$')[0]));
    },
  };
}
