import type { BufferGeometry, IUniform } from 'three';
import type { Vec3 } from '../../core/vector.js';
import type { Scene } from '../scene.js';
import type { Paints } from './paints.js';
import type { StickerTextures } from './sticker-textures.js';

export type Uniforms = Record<string, IUniform>;

export interface Shaders {
  readonly vertexShader: string;
  readonly fragmentShader: string;
}

/** One kind of body, as the GPU holds it. */
export interface Model {
  readonly geometry: BufferGeometry;
  /** How many of the geometry's first indices draw the stickers, and so the hints. */
  readonly hintIndices: number;
  readonly shaders: Shaders;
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
