import { Box3, DataArrayTexture, DataTexture, Vector3, type WebGLRenderer } from 'three';

/** A rectangle of one layer. `right` and `bottom` lie just outside it. */
export interface Patch {
  readonly layer: number;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export type Extent = readonly [width: number, height: number, layers: number];

/** A texture array that can be uploaded in patches. */
export class LayeredTexture extends DataArrayTexture {
  readonly #renderer: WebGLRenderer;

  constructor([width, height, layers]: Extent, renderer: WebGLRenderer) {
    super(null, width, height, layers);
    this.#renderer = renderer;
  }

  /** Takes `data`, which differs from what the texture holds only within `patches`. */
  upload(data: Uint8Array, patches: readonly Patch[]): void {
    const { image } = this;
    if (!image.data) this.needsUpdate = true;
    else patches.forEach((patch, at) => this.#copy(data, patch, at === patches.length - 1));
    image.data = data;
    this.#renderer.initTexture(this);
  }

  #copy(data: Uint8Array, { layer, left, top, right, bottom }: Patch, isLast: boolean): void {
    const corner = new Vector3(left, top, layer);
    const region = new Box3(corner, new Vector3(right, bottom, layer + 1));
    const source = new DataTexture(data, this.image.width, this.image.height);
    this.mipmapsAutoUpdate = isLast;
    this.#renderer.copyTextureToTexture(source, this, region, corner);
  }
}

/** For each layer in which two arrays of one byte a texel differ, the patch that holds it all. */
export function changedPatches(
  before: Uint8Array,
  after: Uint8Array,
  [width, height, layers]: Extent,
): Patch[] {
  const patches: Patch[] = [];
  for (let layer = 0; layer < layers; layer++) {
    let [left, top, right, bottom] = [width, height, 0, 0];
    for (let row = 0; row < height; row++) {
      const start = (layer * height + row) * width;
      let first = 0;
      while (first < width && before[start + first] === after[start + first]) first++;
      if (first === width) continue;
      let end = width;
      while (end > right && before[start + end - 1] === after[start + end - 1]) end--;
      left = Math.min(left, first);
      top = Math.min(top, row);
      right = end;
      bottom = row + 1;
    }
    if (bottom > 0) patches.push({ layer, left, top, right, bottom });
  }
  return patches;
}

export function wholeLayers([right, bottom, layers]: Extent): Patch[] {
  return Array.from({ length: layers }, (_, layer) => ({ layer, left: 0, top: 0, right, bottom }));
}
