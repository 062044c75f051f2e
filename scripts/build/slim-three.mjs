/**
 * Leaves out of both builds the parts of three.js that the renderer never reaches. That
 * depends on three's internals, so every edit must apply, to the one version that it was made for.
 */

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pruneMembers } from './prune-members.mjs';
import { editCode, findNodes } from './syntax-tree.mjs';

const VERSION = '0.188.0';
const PACKAGE = path.resolve(createRequire(import.meta.url).resolve('three'), '../..');
const SOURCE = path.join(PACKAGE, 'src');

/**
 * What the source may import from three.js. Anything else may depend on a part that is stubbed or
 * pruned here, and would then fail silently. To add a name, check the edits below against it, and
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

const stubClass = (name, members = '') => `export class ${name} { ${members} }`;

const LIGHTS = 'state = new Proxy({}, { get: () => 0 }); setup() {} setupView() {}';

/** Modules that are replaced outright: raw shaders use no lights, shadows, maps or WebXR. */
const STUBS = {
  'renderers/shaders/ShaderChunk.js': 'export const ShaderChunk = {};',
  'renderers/shaders/ShaderLib.js': 'export const ShaderLib = {};',
  'renderers/shaders/DFGLUTData.js': 'export function getDFGLUT() {}',
  'renderers/WebGLRenderTarget.js': stubClass('WebGLRenderTarget'),
  'renderers/webxr/WebXRManager.js': stubClass(
    'WebXRManager',
    'enabled = false; addEventListener() {}',
  ),
  'renderers/webgl/WebGLAnimation.js': stubClass(
    'WebGLAnimation',
    'setAnimationLoop() {} setContext() {}',
  ),
  'renderers/webgl/WebGLClipping.js': stubClass('WebGLClipping', 'init() { return false; }'),
  'renderers/webgl/WebGLEnvironments.js': stubClass('WebGLEnvironments', 'get() { return null; }'),
  'renderers/webgl/WebGLLights.js': stubClass('WebGLLights', LIGHTS),
  'renderers/webgl/WebGLMaterials.js': stubClass('WebGLMaterials', 'refreshMaterialUniforms() {}'),
  'renderers/webgl/WebGLMorphtargets.js': stubClass('WebGLMorphtargets'),
  'renderers/webgl/WebGLOutput.js': stubClass('WebGLOutput'),
  'renderers/webgl/WebGLShadowMap.js': stubClass('WebGLShadowMap', 'render() {}'),
  'renderers/webgl/WebGLUniformsGroups.js': stubClass('WebGLUniformsGroups'),
  'renderers/webgl/WebGLBackground.js': `
    export function WebGLBackground(renderer, environments, state) {
      return {
        addToRenderList() {},
        render() {
          state.buffers.color.setClear(0, 0, 0, 0);
          renderer.clear();
        },
      };
    }`,
};

/** Classes that the renderer never instantiates, so that their `.isKind` flags fold to false. */
const ABSENT_KINDS = [
  'ArrayCamera|Group|Light|LOD|Line\\w*|Points|Scene|Sprite\\w*|(Batched|Instanced|Skinned)Mesh',
  '(Mesh\\w+|Node|Shadow)Material|Instanced\\w+|Interleaved\\w+|(GL|Float16)BufferAttribute',
  '(Compressed\\w*|Cube|Data3D|Depth|External|Framebuffer|HTML|RenderTarget|Video)Texture',
].join('|');
const ABSENT_KIND = new RegExp(`(?<![\\w.?])[\\w.]+\\.is(${ABSENT_KINDS})\\b(?! = )`, 'g');

/** Conditions whose answers are known, by module. Rollup then drops the other branch. */
const KNOWN_CONDITIONS = {
  'renderers/WebGLRenderer.js': {
    '! object.frustumCulled': true,
    // Each extension is a round trip to the GPU, and these six are for render targets.
    'extensions.init()': false,
    '_this.sortObjects': false,
    'transmissiveObjects.length > 0': false,
    'material.wireframe === true': false,
    'srcLevel !== 0 || srcTexture.isRenderTargetTexture || properties.has( srcTexture )': false,
    '_currentRenderTarget !== null': false,
    '_nodesHandler !== null': false,
  },
  'math/Color.js': { "typeof value === 'string'": false },
  'renderers/webgl/WebGLProgram.js': { 'parameters.isRawShaderMaterial': true },
  'renderers/webgl/WebGLPrograms.js': { 'parameters.isRawShaderMaterial': true },
  'renderers/webgl/WebGLUtils.js': { 'extension !== null': false },
};

function foldConditions(module, code) {
  return Object.entries(KNOWN_CONDITIONS[module] ?? {}).reduce((folded, [condition, answer]) => {
    if (!folded.includes(condition)) throw new Error(`${module} no longer has “${condition}”.`);
    return folded.replaceAll(condition, answer);
  }, code);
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
  const unapplied = new Set([...Object.keys(STUBS), ...Object.keys(KNOWN_CONDITIONS)]);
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
      const slimmed = STUBS[module] ?? foldConditions(module, code).replace(ABSENT_KIND, 'false');
      // The source maps leave three.js out: its sources would be most of their size.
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
