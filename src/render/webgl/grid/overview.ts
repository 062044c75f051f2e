import { LinearFilter, LinearMipmapLinearFilter, type WebGLRenderer } from 'three';
import { CODE_COUNT, HIGHLIGHT_RGB, type ColorTable } from '../color-table.js';
import { LayeredTexture, wholeLayers, type Patch } from '../layered-texture.js';

/** Each channel gets 10 bits of a word, so that four colours can be summed at once. */
const CHANNEL_BITS = 10;

/** At this scale a highlighted sticker is all border. */
function packedColors(colorTable: ColorTable): Int32Array {
  const isHighlighted = (code: number): boolean => colorTable[4 * code + 3] > 0;
  const channel = (code: number, at: number): number =>
    Math.round(255 * (isHighlighted(code) ? HIGHLIGHT_RGB[at] : colorTable[4 * code + at])) <<
    (CHANNEL_BITS * at);
  return new Int32Array(CODE_COUNT).map(
    (_, code) => channel(code, 0) | channel(code, 1) | channel(code, 2),
  );
}

function halved({ layer, left, top, right, bottom }: Patch): Patch {
  return {
    layer,
    left: left >> 1,
    top: top >> 1,
    right: (right + 1) >> 1,
    bottom: (bottom + 1) >> 1,
  };
}

/**
 * The faces' colours, averaged over each square of four stickers and then mipmapped. An integer
 * texture cannot be filtered, so this takes over where stickers are smaller than pixels.
 */
export class Overview {
  readonly texture: LayeredTexture;
  readonly #side: number;
  readonly #texels: Uint8Array;
  #colorTable: ColorTable | undefined;

  constructor(
    readonly size: number,
    readonly faces: number,
    renderer: WebGLRenderer,
  ) {
    this.#side = Math.ceil(size / 2);
    this.#texels = new Uint8Array(4 * faces * this.#side ** 2);
    this.texture = new LayeredTexture([this.#side, this.#side, faces], renderer);
    this.texture.generateMipmaps = true;
    this.texture.minFilter = LinearMipmapLinearFilter;
    this.texture.magFilter = LinearFilter;
    this.texture.anisotropy = 4;
  }

  /** `changed` is where `codes` differ from the last ones. */
  update(codes: Uint8Array, changed: readonly Patch[], colorTable: ColorTable): void {
    const side = this.#side;
    const patches =
      colorTable === this.#colorTable ? changed.map(halved) : wholeLayers([side, side, this.faces]);
    if (patches.length === 0) return;
    this.#colorTable = colorTable;
    const colors = packedColors(colorTable);
    for (const patch of patches) this.#average(codes, colors, patch);
    this.texture.upload(this.#texels, patches);
  }

  #average(codes: Uint8Array, colors: Int32Array, patch: Patch): void {
    const { size } = this;
    const texels = this.#texels;
    for (let row = patch.top; row < patch.bottom; row++) {
      const upper = (patch.layer * size + 2 * row) * size;
      const lower = 2 * row + 1 < size ? upper + size : upper;
      let at = 4 * ((patch.layer * this.#side + row) * this.#side + patch.left);
      for (let column = patch.left; column < patch.right; column++, at += 4) {
        const first = 2 * column;
        const second = Math.min(first + 1, size - 1);
        const total =
          colors[codes[upper + first]] +
          colors[codes[upper + second]] +
          colors[codes[lower + first]] +
          colors[codes[lower + second]];
        texels[at] = total >> 2;
        texels[at + 1] = total >> (CHANNEL_BITS + 2);
        texels[at + 2] = total >> (2 * CHANNEL_BITS + 2);
      }
    }
  }
}
