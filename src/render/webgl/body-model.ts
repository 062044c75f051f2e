import type { BufferGeometry } from 'three';
import type { Vec3 } from '../../geometry/vector.js';
import type { Scene } from '../scene.js';
import type { ColorTable } from './color-table.js';
import type { Shaders, Uniforms } from './material.js';
import type { StickerTextures } from './sticker-textures.js';

/** One draw call: a range of the geometry's indices, and its shaders. */
export interface Pass {
  readonly shaders: Shaders;
  readonly start: number;
  readonly count: number;
}

/** The GPU resources of one kind of body: pieces, or a grid. */
export interface BodyModel {
  readonly geometry: BufferGeometry;
  readonly surface: Pass;
  readonly hints: Pass;
  /** The inner walls, if `surface` does not include them. */
  readonly walls?: Pass;
  readonly uniforms: Uniforms;
  readonly stickers: StickerTextures;
  /** Sets the uniforms and textures for this scene. */
  update(scene: Scene, colorTable: ColorTable): void;
  /** The outermost points of the body in the latest scene, which cast its shadow. */
  outerPoints(): readonly Vec3[];
  /** The height on which the body stands. */
  floor(): number;
  dispose(): void;
}
