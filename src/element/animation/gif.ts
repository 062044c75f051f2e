import { applyPalette, GIFEncoder, quantize, type Palette } from 'gifenc';
import type { Encoder, Recording } from './encoder.js';

/** With white and the transparent index, these fill 7 bits. */
const COLORS = 126;
const COLOR_DEPTH = 7;
const SAMPLED_FRAMES = 16;
const SAMPLE_WIDTH = 128;
/** The disposal method that leaves a frame in place, for the next to show through to. */
const KEEP_FRAME = 1;

function pixelsOf(context: CanvasRenderingContext2D): Uint8ClampedArray {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;
}

/** One palette serves every frame, so that colours do not flicker. */
async function choosePalette({ film, context, draw }: Recording): Promise<Palette> {
  const count = Math.min(film.length, SAMPLED_FRAMES);
  const { palette, tints = [] } = film.sceneAt(0);
  const samples: Uint8ClampedArray[] = [];
  for (let sample = 0; sample < count; sample++) {
    await draw(Math.round((sample * (film.length - 1)) / Math.max(count - 1, 1)), SAMPLE_WIDTH);
    // A patch of each colour stands in for stickers that show only between the samples.
    for (const [at, color] of [...palette, ...tints].entries()) {
      context.fillStyle = color;
      context.fillRect(2 * at, 0, 2, 8);
    }
    samples.push(pixelsOf(context));
  }
  const pixels = new Uint8Array(count * samples[0].length);
  samples.forEach((sample, at) => pixels.set(sample, at * sample.length));
  // Coarse bins keep the quantiser's one task short.
  return [[255, 255, 255], ...quantize(pixels, COLORS, { format: 'rgb444' })];
}

export async function createGifEncoder(recording: Recording): Promise<Encoder> {
  const { film, context } = recording;
  const palette = await choosePalette(recording);
  const transparentIndex = palette.length;
  const gif = GIFEncoder();
  // A GIF counts in hundredths of a second. Rounding the times, not the delays, keeps the pace.
  const timeOf = (frame: number): number => 10 * Math.round(film.timeOf(frame) / 10);
  let shown: Uint8Array | undefined;

  function add(frame: number): void {
    const indices = applyPalette(pixelsOf(context), palette);
    // Pixels that stay the same are left transparent, which compresses to next to nothing.
    const changes = indices.slice();
    for (let at = 0; shown && at < changes.length; at++) {
      if (changes[at] === shown[at]) changes[at] = transparentIndex;
    }
    gif.writeFrame(changes, context.canvas.width, context.canvas.height, {
      palette: shown ? undefined : [...palette, [0, 0, 0]],
      colorDepth: COLOR_DEPTH,
      delay: timeOf(frame + 1) - timeOf(frame),
      transparent: shown !== undefined,
      transparentIndex,
      dispose: KEEP_FRAME,
    });
    shown = indices;
  }

  function finish(): Promise<BlobPart> {
    gif.finish();
    return Promise.resolve(gif.bytesView());
  }

  return { add, finish };
}
