import type { BufferGeometry, IUniform } from 'three';
import type { Vec3 } from '../../geometry/vector.js';
import type { Scene } from '../scene.js';
import type { Paints } from './paints.js';
import type { StickerTextures } from './sticker-textures.js';

export type Uniforms = Record<string, IUniform>;

export interface Shaders {
  readonly vertexShader: string;
  readonly fragmentShader: string;
}

/** Some of a geometry's indices, and the shaders that draw them. */
export interface Pass {
  readonly shaders: Shaders;
  readonly start: number;
  readonly count: number;
}

/** One kind of body, as the GPU holds it. */
export interface Model {
  readonly geometry: BufferGeometry;
  readonly surface: Pass;
  readonly hints: Pass;
  /** The inside, where `surface` leaves it out. */
  readonly walls?: Pass;
  readonly uniforms: Uniforms;
  readonly stickers: StickerTextures;
  /** Makes it show this scene. */
  update(scene: Scene, paints: Paints): void;
  /** The outermost points of the body in the latest scene, which cast its shadow. */
  extremities(): readonly Vec3[];
  /** The height on which the body stands. */
  floor(): number;
  dispose(): void;
}
