import { BackSide, Object3D, type WebGLRenderer } from 'three';
import type { Shape } from '../../geometry/shape.js';
import { HINT_DISTANCE, riseOf } from '../framing.js';
import type { Scene } from '../scene.js';
import type { BodyModel, Pass } from './body-model.js';
import { colorTableOf } from './color-table.js';
import { GridModel } from './grid/grid-model.js';
import { shadedMesh, type ShadedMesh, type Uniforms } from './material.js';
import { PieceModel } from './pieces/piece-model.js';
import { Shadow } from './shadow.js';

/** A shader variant, selected by a preprocessor macro of the same name. */
type Variant = 'CLEAN' | 'WORN' | 'WALLS' | 'HINTS';

/** A shape's GPU resources. Views share them, so each calls `update` before it draws. */
export class PuzzleMeshes {
  readonly root = new Object3D();
  readonly #model: BodyModel;
  readonly #shadow: Shadow;
  readonly #uniforms: Uniforms;
  /** Made on first use, so that no shader is compiled for a variant that is never drawn. */
  readonly #meshes = new Map<Variant, ShadedMesh>();

  constructor(shape: Shape, renderer: WebGLRenderer) {
    const body = shape.body();
    this.#model =
      body.kind === 'grid' ? new GridModel(body, renderer) : new PieceModel(body, shape, renderer);
    this.#shadow = new Shadow(shape.radius);
    this.#uniforms = {
      ...this.#model.uniforms,
      ...this.#model.stickers.uniforms,
      colorTable: { value: null },
      plastic: { value: 0 },
      hintDistance: { value: HINT_DISTANCE * shape.radius },
    };
    this.root.scale.setScalar(1 / shape.radius);
    this.root.add(this.#shadow.mesh);
  }

  update(scene: Scene): void {
    const colorTable = colorTableOf(scene);
    this.#uniforms.colorTable.value = colorTable;
    this.#uniforms.plastic.value = Number(scene.stickers === 'none');
    this.#model.update(scene, colorTable);

    for (const mesh of this.#meshes.values()) mesh.visible = false;
    const { surface, walls, hints } = this.#model;
    const rise = riseOf(scene);
    this.#show(scene.stickers === 'worn' ? 'WORN' : 'CLEAN', surface, rise);
    if (walls) this.#show('WALLS', walls, rise);
    if (scene.hints) this.#show('HINTS', hints, rise);
    this.#shadow.update(scene, this.#model);
  }

  dispose(): void {
    for (const { material } of this.#meshes.values()) material.dispose();
    this.#shadow.dispose();
    this.#model.dispose();
  }

  #show(variant: Variant, pass: Pass, rise: number): void {
    const mesh = this.#meshes.get(variant) ?? this.#createMesh(variant, pass);
    mesh.visible = true;
    mesh.position.y = rise;
  }

  #createMesh(variant: Variant, { shaders, start, count }: Pass): ShadedMesh {
    const { geometry } = this.#model;
    const mesh = shadedMesh(geometry, shaders, this.#uniforms, {
      defines: { [variant]: true },
      ...(variant === 'HINTS' && { side: BackSide, transparent: true, depthWrite: false }),
    });
    mesh.onBeforeRender = () => geometry.setDrawRange(start, count);
    this.#meshes.set(variant, mesh);
    this.root.add(mesh);
    return mesh;
  }
}
