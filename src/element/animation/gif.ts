import { applyPalette, GIFEncoder, quantize, type Palette } from 'gifenc';
import type { Encoder, Recording } from './encoder.js';

const COLOR_DEPTH = 7;
/** The background, and the faint edge of the shadow, where coarse steps would show as rings. */
const LIGHT_GREYS = [255, 247, 239, 231, 223, 215].map((grey) => [grey, grey, grey]);
/** One index is left for transparency. */
const COLORS = 2 ** COLOR_DEPTH - LIGHT_GREYS.length - 1;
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
  return [...LIGHT_GREYS, ...quantize(pixels, COLORS, { format: 'rgb444' })];
}

/** Pixels that stay the same are made transparent, unless that would break a run of their colour. */
function changesOf(indices: Uint8Array, shown: Uint8Array, transparentIndex: number): Uint8Array {
  const changes = new Uint8Array(indices.length);
  let previous = transparentIndex;
  for (let at = 0; at < indices.length; at++) {
    const index = indices[at];
    previous = changes[at] = index === shown[at] && index !== previous ? transparentIndex : index;
  }
  return changes;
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
    const changes = shown ? changesOf(indices, shown, transparentIndex) : indices;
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
