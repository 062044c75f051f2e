/** The part of gifenc that is used. The package has no types. */
declare module 'gifenc' {
  export type Palette = readonly (readonly number[])[];
  type Pixels = Uint8Array | Uint8ClampedArray;

  interface FrameOptions {
    palette?: Palette;
    colorDepth?: number;
    /** In milliseconds. */
    delay?: number;
    transparent?: boolean;
    transparentIndex?: number;
    dispose?: number;
  }

  export function quantize(
    rgba: Pixels,
    colors: number,
    options?: { format: 'rgb565' | 'rgb444' },
  ): Palette;
  export function applyPalette(rgba: Pixels, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options?: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
}
