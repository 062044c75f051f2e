import {
  GLSL3,
  Mesh,
  RawShaderMaterial,
  type BufferGeometry,
  type IUniform,
  type ShaderMaterialParameters,
} from 'three';

export type Uniforms = Record<string, IUniform>;

export interface Shaders {
  readonly vertexShader: string;
  readonly fragmentShader: string;
}

const PRECISION = /* glsl */ `
  precision highp float;
  precision highp int;
  precision highp sampler2D;
  precision mediump sampler2DArray;
  precision mediump usampler2DArray;
`;

export type ShadedMesh = Mesh<BufferGeometry, RawShaderMaterial>;

/** Frustum culling is off, because the vertex shader moves the geometry out of its bounds. */
export function shadedMesh(
  geometry: BufferGeometry,
  { vertexShader, fragmentShader }: Shaders,
  uniforms: Uniforms,
  options: ShaderMaterialParameters,
): ShadedMesh {
  const material = new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: PRECISION + vertexShader,
    fragmentShader: PRECISION + fragmentShader,
    uniforms,
    ...options,
  });
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  return mesh;
}
