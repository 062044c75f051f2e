import { GLSL3, Mesh, RawShaderMaterial } from 'three';
import type { BufferGeometry, ShaderMaterialParameters } from 'three';
import type { Shaders, Uniforms } from './model.js';

const PRECISION = /* glsl */ `
  precision highp float;
  precision highp int;
  precision highp sampler2D;
  precision mediump sampler2DArray;
  precision mediump usampler2DArray;
`;

export type ShadedMesh = Mesh<BufferGeometry, RawShaderMaterial>;

/** A mesh whose vertex shader decides where it is, so that three.js cannot cull it. */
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
