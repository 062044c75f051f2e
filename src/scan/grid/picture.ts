import type { Pixels } from '../types.js';

/** A picture at the size at which it is searched. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** How many of the original's pixels one of these spans, each way. */
  readonly scale: number;
  readonly rgb: Uint8Array;
  /** How sharply the colour changes at each pixel, relative to the brightness there. */
  readonly edges: Uint8Array;
}

/** About 320×240: enough for the seams of a 7x7, and averaging down to it removes noise. */
const WORKING_PIXELS = 80_000;
/** Added to the brightness, so that noise in the dark is not taken for edges. */
const DARK_LEVEL = 48;
const EDGE_GAIN = 96;

function shrink(pixels: Pixels, scale: number, width: number, height: number): Uint8Array {
  const { data } = pixels;
  const rgb = new Uint8Array(3 * width * height);
  const area = scale * scale;
  for (let y = 0, out = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let row = y * scale; row < (y + 1) * scale; row++) {
        const start = 4 * (row * pixels.width + x * scale);
        for (let at = start; at < start + 4 * scale; at += 4) {
          red += data[at];
          green += data[at + 1];
          blue += data[at + 2];
        }
      }
      rgb[out++] = red / area;
      rgb[out++] = green / area;
      rgb[out++] = blue / area;
    }
  }
  return rgb;
}

/** The Roberts cross, whose 2×2 window keeps a seam that is one pixel wide. The rim is all edge. */
function edgesOf(rgb: Uint8Array, width: number, height: number): Uint8Array {
  const edges = new Uint8Array(width * height).fill(255);
  const down = 3 * width;
  for (let y = 1; y < height - 1; y++) {
    for (let pixel = y * width + 1; pixel < (y + 1) * width - 1; pixel++) {
      let change = 0;
      let brightness = 0;
      for (let at = 3 * pixel; at < 3 * pixel + 3; at++) {
        const falling = rgb[at] - rgb[at + down + 3];
        const rising = rgb[at + 3] - rgb[at + down];
        change += falling * falling + rising * rising;
        brightness = Math.max(brightness, rgb[at] + rgb[at + down + 3]);
      }
      edges[pixel] = Math.min(255, (EDGE_GAIN * Math.sqrt(change)) / (brightness / 2 + DARK_LEVEL));
    }
  }
  return edges;
}

export function preparePicture(pixels: Pixels): Picture {
  const scale = Math.max(1, Math.round(Math.sqrt((pixels.width * pixels.height) / WORKING_PIXELS)));
  const width = Math.floor(pixels.width / scale);
  const height = Math.floor(pixels.height / scale);
  const rgb = shrink(pixels, scale, width, height);
  return { width, height, scale, rgb, edges: edgesOf(rgb, width, height) };
}

/** The index of the pixel at a point, or of the nearest one if the point is outside. */
export function pixelAt({ width, height }: Picture, x: number, y: number): number {
  const column = Math.min(Math.max(Math.floor(x), 0), width - 1);
  const row = Math.min(Math.max(Math.floor(y), 0), height - 1);
  return row * width + column;
}
