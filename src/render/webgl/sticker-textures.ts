import { RedIntegerFormat, type WebGLRenderer } from 'three';
import type { Scene } from '../scene.js';
import { codeOf } from './color-table.js';
import {
  changedPatches,
  LayeredTexture,
  wholeLayers,
  type Extent,
  type Patch,
} from './layered-texture.js';
import type { Uniforms } from './material.js';

function markedCodes(colors: Uint8Array, marks: Uint8Array): Uint8Array {
  const codes = new Uint8Array(colors.length);
  for (let at = 0; at < codes.length; at++) codes[at] = codeOf(colors[at], marks[at]);
  return codes;
}

/** Seeds for wear. Identities are hashed, since otherwise equal patterns would line up in rows. */
function seedsOf(identities: Uint32Array): Uint8Array {
  const seeds = new Uint8Array(identities.length);
  for (let at = 0; at < seeds.length; at++) {
    const mixed = Math.imul(identities[at] + 1, 0x9e3779b1);
    seeds[at] = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 24;
  }
  return seeds;
}

/** A byte for each sticker, in an integer texture. */
class ByteTexture {
  readonly texture: LayeredTexture;
  bytes: Uint8Array | undefined;

  constructor(
    readonly extent: Extent,
    renderer: WebGLRenderer,
  ) {
    this.texture = new LayeredTexture(extent, renderer);
    this.texture.format = RedIntegerFormat;
  }

  /** Uploads the patches that have changed, and returns them. */
  upload(bytes: Uint8Array): Patch[] {
    const { extent } = this;
    const patches = this.bytes ? changedPatches(this.bytes, bytes, extent) : wholeLayers(extent);
    this.texture.upload(bytes, patches);
    this.bytes = bytes;
    return patches;
  }
}

/** Each sticker's code (its colour and mark), and the seed of its wear. */
export class StickerTextures {
  readonly uniforms: Uniforms;
  readonly #codes: ByteTexture;
  readonly #seeds: ByteTexture;
  #colors: Uint8Array | undefined;
  #marks: Uint8Array | undefined;
  #identities: Uint32Array | undefined;

  constructor(extent: Extent, renderer: WebGLRenderer) {
    this.#codes = new ByteTexture(extent, renderer);
    this.#seeds = new ByteTexture(extent, renderer);
    this.uniforms = {
      codes: { value: this.#codes.texture },
      seeds: { value: this.#seeds.texture },
    };
  }

  /** Gives the codes, and the patches of them that are new. */
  update({ shape, position, marks, identities, stickers }: Scene): [Uint8Array, Patch[]] {
    const colors = shape.colors(position);
    if (stickers === 'worn' && (identities !== this.#identities || !this.#seeds.bytes)) {
      this.#identities = identities;
      this.#seeds.upload(identities ? seedsOf(identities) : new Uint8Array(colors.length));
    }
    const shown = this.#codes.bytes;
    if (shown && colors === this.#colors && marks === this.#marks) return [shown, []];
    this.#colors = colors;
    this.#marks = marks;
    const codes = marks ? markedCodes(colors, marks) : colors;
    return [codes, this.#codes.upload(codes)];
  }

  dispose(): void {
    this.#codes.texture.dispose();
    this.#seeds.texture.dispose();
  }
}
