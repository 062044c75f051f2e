/** Turns the browser's kinds of picture into pixels that are few enough to search. */

import { CubeError, messageOf } from '../../core/errors.js';
import { tooLarge } from '../../core/limits.js';
import { checkPixelCount } from '../../scan/input.js';

const MAX_BYTES = 2 ** 26;
const LONGEST_SIDE = 640;

/** A small file can hold a huge picture. An image element reads its size without decoding it. */
async function checkFile(file: Blob): Promise<void> {
  if (file.size > MAX_BYTES) throw tooLarge('The picture has too many bytes', MAX_BYTES);
  const image = new Image();
  const url = URL.createObjectURL(file);
  await new Promise((settle) =>
    Object.assign(image, { onload: settle, onerror: settle, src: url }),
  );
  URL.revokeObjectURL(url);
  checkPixelCount(image.naturalWidth, image.naturalHeight);
}

/** Draws pictures at a reduced size, on one canvas. */
export class PixelReader {
  readonly #context = document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;

  /** `share` is how much of the width and height to keep, about the centre. */
  read(source: CanvasImageSource, fullWidth: number, fullHeight: number, share = 1): ImageData {
    const context = this.#context;
    const scale = Math.min(1, LONGEST_SIDE / (share * Math.max(fullWidth, fullHeight)));
    const [drawnWidth, drawnHeight] = [scale * fullWidth, scale * fullHeight];
    const [width, height] = [drawnWidth, drawnHeight].map((side) =>
      Math.max(1, Math.round(share * side)),
    );
    Object.assign(context.canvas, { width, height });
    // eslint-disable-next-line project/oldest-browsers -- Only a hint: without it there is more noise.
    context.imageSmoothingQuality = 'high';
    context.drawImage(
      source,
      (width - drawnWidth) / 2,
      (height - drawnHeight) / 2,
      drawnWidth,
      drawnHeight,
    );
    return context.getImageData(0, 0, width, height);
  }
}

/** A photo, upright as its EXIF data says: whole, and then its middle, for a cube that is far away. */
export async function viewsOf(photo: ImageBitmapSource): Promise<ImageData[]> {
  let bitmap: ImageBitmap | undefined;
  try {
    if (photo instanceof Blob) await checkFile(photo);
    if (photo instanceof HTMLImageElement) await photo.decode();
    const whole = (bitmap = await createImageBitmap(photo));
    checkPixelCount(whole.width, whole.height);
    const reader = new PixelReader();
    return [1, 0.5].map((share) => reader.read(whole, whole.width, whole.height, share));
  } catch (cause) {
    if (cause instanceof CubeError) throw cause;
    throw new CubeError('invalid-image', `The picture could not be read: ${messageOf(cause)}`, {
      cause,
    });
  } finally {
    bitmap?.close();
  }
}
