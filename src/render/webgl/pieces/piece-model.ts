import { DataTexture, FloatType, RGBAFormat, type BufferGeometry, type WebGLRenderer } from 'three';
import { place, type Pose } from '../../../geometry/pose.js';
import type { Piece, PieceBody, Shape } from '../../../geometry/shape.js';
import type { Vec3 } from '../../../geometry/vector.js';
import { posesOf } from '../../poses.js';
import type { Scene } from '../../scene.js';
import type { BodyModel, Pass } from '../body-model.js';
import type { Uniforms } from '../material.js';
import { StickerTextures } from '../sticker-textures.js';
import { pieceGeometry } from './piece-geometry.js';
import { PIECE_SHADERS, WALL_SHADERS } from './shaders.glsl.js';

/** A row of the pose texture is two texels: the rotation, and the offset. */
const POSE_FLOATS = 8;
/** Corners nearer the centre than this share of the radius add nothing to the shadow. */
const OUTER_SHELL = 0.7;

function outerCorners(piece: Piece, radius: number): Vec3[] {
  const corners = piece
    .flatMap(({ facets }) => facets.flatMap((facet) => facet.corners))
    .filter((corner) => Math.hypot(...corner) > OUTER_SHELL * radius);
  return [...new Map(corners.map((corner) => [corner.join(), corner])).values()];
}

/** Every piece in one mesh, which the vertex shader poses piece by piece. */
export class PieceModel implements BodyModel {
  readonly geometry: BufferGeometry;
  readonly surface: Pass;
  readonly hints: Pass;
  readonly walls: Pass;
  readonly uniforms: Uniforms;
  readonly stickers: StickerTextures;
  readonly #corners: Vec3[][];
  readonly #poseData: Float32Array;
  readonly #poseTexture: DataTexture;
  #outerPoints: Vec3[] = [];
  #floor = 0;
  /** Cache keys: the arrangement that the poses show (none during a turn), and that of the floor. */
  #posesKey: unknown;
  #floorKey: unknown;

  constructor(
    readonly body: PieceBody,
    { radius }: Shape,
    renderer: WebGLRenderer,
  ) {
    const { pieces } = body;
    const { geometry, endOfHints, startOfWalls } = pieceGeometry(pieces);
    this.geometry = geometry;
    this.surface = { shaders: PIECE_SHADERS, start: 0, count: startOfWalls };
    this.hints = { shaders: PIECE_SHADERS, start: 0, count: endOfHints };
    this.walls = { shaders: WALL_SHADERS, start: startOfWalls, count: Infinity };
    this.#corners = pieces.map((piece) => outerCorners(piece, radius));
    this.#poseData = new Float32Array(POSE_FLOATS * pieces.length);
    this.#poseTexture = new DataTexture(this.#poseData, 2, pieces.length, RGBAFormat, FloatType);
    this.uniforms = { poses: { value: this.#poseTexture } };
    const lastSticker = pieces
      .flat()
      .flatMap(({ facets }) => facets)
      .reduce((last, { sticker = 0 }) => Math.max(last, sticker), 0);
    this.stickers = new StickerTextures([lastSticker + 1, 1, 1], renderer);
  }

  update(scene: Scene): void {
    this.stickers.update(scene);
    // Without `poses`, every position has the same ones.
    const arrangement = this.body.poses ? scene.position : this.body;
    if (arrangement !== this.#floorKey) {
      const resting = this.#place(posesOf(this.body, { ...scene, turn: undefined }));
      this.#floor = resting.reduce((lowest, point) => Math.min(lowest, point[1]), 0);
      this.#floorKey = arrangement;
    }
    if (!scene.turn && arrangement === this.#posesKey) return;
    this.#posesKey = scene.turn ? undefined : arrangement;
    const poses = posesOf(this.body, scene);
    poses.forEach(({ rotation, offset }, piece) => {
      this.#poseData.set(rotation, POSE_FLOATS * piece);
      this.#poseData.set(offset, POSE_FLOATS * piece + 4);
    });
    this.#poseTexture.needsUpdate = true;
    this.#outerPoints = this.#place(poses);
  }

  outerPoints(): readonly Vec3[] {
    return this.#outerPoints;
  }

  floor(): number {
    return this.#floor;
  }

  dispose(): void {
    this.geometry.dispose();
    this.#poseTexture.dispose();
    this.stickers.dispose();
  }

  #place(poses: readonly Pose[]): Vec3[] {
    const points: Vec3[] = [];
    this.#corners.forEach((corners, at) => {
      for (const point of corners) points.push(place(point, poses[at]));
    });
    return points;
  }
}
