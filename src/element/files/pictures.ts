import { CubeError } from '../../core/errors.js';
import { tooLarge } from '../../core/limits.js';
import { readChoice } from '../../core/options.js';
import { pictureOf } from '../../render/svg/index.js';
import { readWidth, writeSVG, type SVGOptions } from '../../render/svg/to-svg.js';
import { marksOf, readMask } from '../../render/view-options.js';
import type { Interior } from '../interior.js';
import { webGLChunk } from '../surface.js';
import { rasterise } from './rasterise.js';

export interface BlobOptions {
  /** In pixels; 300 if left out. */
  readonly width?: number;
  readonly type?: 'image/png' | 'image/jpeg' | 'image/webp' | 'image/svg+xml';
}

const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/svg+xml'] as const;
const WIDEST_BITMAP = 4096;

export function toSVG({ session, stage }: Interior, options: SVGOptions = {}): Promise<string> {
  return session.withPlayer(({ timeline }) => {
    const { model, position, cursor } = timeline;
    const { settings } = session;
    const mask = options.mask === undefined ? settings.mask : readMask(options.mask, model);
    const { longitude, latitude, zoom } = stage.scenery.camera;
    const faces = [...model.shape.palette.map(({ face }) => face), 'body'];
    const colors = Object.fromEntries(
      stage.readColors(model.shape).map((color, at) => [faces[at], color]),
    );
    const own: SVGOptions = {
      view: settings.view,
      orientation: settings.orientation,
      camera: `${longitude} ${latitude} ${zoom}`,
    };
    const merged = { ...own, ...options, colors: { ...colors, ...options.colors } };
    return writeSVG(position, merged, mask && marksOf(mask, timeline.identitiesAt(cursor)));
  });
}

/** Draws the puzzle as the element does: with WebGL if that is its view and it works. */
async function drawBitmap({ session, stage }: Interior, width: number): Promise<HTMLCanvasElement> {
  const canvas = document.createElement('canvas');
  const { view } = session.sync().settings;
  const webGL = view === '3d' ? await webGLChunk.load() : undefined;
  await session.withPlayer((player) => {
    if (player.paused) player.skipAnimation();
    const scene = stage.sceneOf(player);
    const view3D = webGL?.createView(canvas, () => undefined);
    if (!view3D?.draw(scene, width, width)) rasterise(pictureOf(scene, view), canvas, width);
    view3D?.dispose();
  });
  return canvas;
}

export async function toBlob(interior: Interior, options: BlobOptions = {}): Promise<Blob> {
  const type = readChoice('type', options.type, IMAGE_TYPES);
  const width = Math.ceil(readWidth(options.width));
  if (type === 'image/svg+xml') return new Blob([await toSVG(interior, { width })], { type });
  if (width > WIDEST_BITMAP) {
    throw tooLarge(`A picture ${width} pixels wide is too large`, WIDEST_BITMAP);
  }
  const picture = await drawBitmap(interior, width);
  // A JPEG cannot be transparent, and would turn the background black.
  const canvas = type === 'image/jpeg' ? onWhite(picture) : picture;
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type));
  if (!blob) throw new CubeError('out-of-memory', 'The browser could not encode the picture.');
  return blob;
}

function onWhite(picture: HTMLCanvasElement): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: picture.width,
    height: picture.height,
  });
  const context = canvas.getContext('2d');
  if (!context) return picture;
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(picture, 0, 0);
  return canvas;
}
