/** What `slim-three.mjs` does to three.js. The renderer draws indexed meshes with raw shaders and data textures. */

const stubClass = (name, members = '') => `export class ${name} { ${members} }`;

const LIGHTS = 'state = new Proxy({}, { get: () => 0 }); setup() {} setupView() {}';

/** Modules that are replaced outright: raw shaders use no lights, shadows, maps or WebXR. */
export const STUBS = {
  'renderers/shaders/ShaderChunk.js': 'export const ShaderChunk = {};',
  'renderers/shaders/ShaderLib.js': 'export const ShaderLib = {};',
  'renderers/shaders/DFGLUTData.js': 'export function getDFGLUT() {}',
  'materials/MeshBasicMaterial.js': stubClass('MeshBasicMaterial'),
  'math/Color.js': stubClass('Color', 'set() {}'),
  'math/ColorManagement.js': `
    export const ColorManagement = { getPrimaries() {}, getTransfer() {} };
    export function SRGBToLinear() {}
    export function LinearToSRGB() {}`,
  'math/Frustum.js': stubClass('Frustum', 'setFromProjectionMatrix() {}'),
  // WebGL 2 promises 16 texture units.
  'renderers/webgl/WebGLCapabilities.js': `
    export function WebGLCapabilities(gl, extensions) {
      const limit = () => extensions.get('EXT_texture_filter_anisotropic').MAX_TEXTURE_MAX_ANISOTROPY_EXT;
      return { maxTextures: 16, getMaxAnisotropy: () => gl.getParameter(limit()) };
    }`,
  'renderers/webgl/WebGLShaderCache.js': stubClass('WebGLShaderCache'),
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
export const ABSENT_KIND = new RegExp(`(?<![\\w.?])[\\w.]+\\.is(${ABSENT_KINDS})\\b(?! = )`, 'g');

/** By module: conditions whose answers are known, and work that is not needed. Rollup drops the rest. */
export const KNOWN_CONDITIONS = {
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
    '_gl === null': false,
    'output !== null': false,
    '_projScreenMatrix.multiplyMatrices( camera.projectionMatrix, camera.matrixWorldInverse )': false,
    // No shader has this uniform.
    'object.normalMatrix.getNormalMatrix( object.modelViewMatrix )': false,
    'xr.enabled === true': false,
    '_clippingEnabled === true': false,
    '( materialProperties.needsLights': '( false',
    'Array.isArray( material )': false,
    // A material never changes, so its first program lasts.
    'material.version === materialProperties.__version ) {':
      'materialProperties.__version === material.version ) {} else if ( false ) {',
  },
  'renderers/webgl/WebGLProgram.js': {
    'parameters.isRawShaderMaterial': true,
    // Each log is a round trip to the GPU. The renderer reads one only if linking has failed.
    'gl.getProgramInfoLog( program )': false,
    'gl.getShaderInfoLog( glVertexShader )': false,
    'gl.getShaderInfoLog( glFragmentShader )': false,
    "typeof renderer.debug.onShaderError === 'function'": true,
  },
  'renderers/webgl/WebGLState.js': {
    'blending !== CustomBlending': true,
    'if ( premultipliedAlpha )': 'if ( false )',
    'if ( stencilWrite )': 'if ( false )',
  },
  'renderers/webgl/WebGLTextures.js': {
    "extensions.has( 'WEBGL_multisampled_render_to_texture' )": false,
    "typeof OffscreenCanvas !== 'undefined'": false,
    'texture.layerUpdates.size > 0': false,
    'updateRanges.length === 0': true,
    // The poses are uploaded at every frame of a turn, and a texture's filters never change.
    'setTextureParameters( textureType, texture );': 'if ( forceUpload ) $&',
    '( mipmaps.length > 0': '( false',
  },
  'renderers/webgl/WebGLUtils.js': { 'extension !== null': false },
};

const IDENTITY = 'return arguments[0];';
const bodies = (names, body) => Object.fromEntries(names.split(' ').map((name) => [name, body]));

/** New bodies for functions, by module and name. */
export const FUNCTION_BODIES = {
  'renderers/webgl/WebGLPrograms.js': {
    getParameters: `
      const { vertexShader, fragmentShader, defines, glslVersion } = material;
      return { vertexShader, fragmentShader, defines, glslVersion, hasPositionAttribute: true };`,
    getProgramCacheKey: 'return JSON.stringify(parameters);',
    getUniforms: 'return material.uniforms;',
    ...bodies('releaseShaderCache dispose', ''),
  },
  'renderers/webgl/WebGLProgram.js': {
    ...bodies('resolveIncludes replaceLightNums replaceClippingPlaneNums unrollLoops', IDENTITY),
    ...bodies('generateShadowMapTypeDefine generateVertexExtensions getShaderErrors', ''),
    ...bodies('generateEnvMapModeDefine generateEnvMapBlendingDefine', ''),
  },
  'renderers/webgl/WebGLTextures.js': {
    getInternalFormat: `
      if (glFormat === _gl.RED_INTEGER) return _gl.R8UI;
      return glType === _gl.FLOAT ? _gl.RGBA32F : _gl.RGBA8;`,
    resizeImage: IDENTITY,
    verifyColorSpace: 'return image;',
    ...bodies('setTextureCube setTexture3D track untrack dispose', ''),
  },
  'renderers/WebGLRenderer.js': {
    getProgramVariant: 'return getProgram(material, scene, object);',
    countLightProbeGrids: 'return 0;',
    updateCommonMaterialProperties: '',
  },
};
