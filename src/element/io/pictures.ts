import { CubeError } from '../../core/errors.js';
import { tooLarge } from '../../core/limits.js';
import { readChoice } from '../../core/options.js';
import { warnOfUnknownOptions } from '../../core/unknown-options.js';
import { pictureOf } from '../../render/svg/index.js';
import { readWidth, writeSVG, type SVGOptions } from '../../render/svg/to-svg.js';
import { marksOf, readMask } from '../../render/view-options.js';
import type { Commands } from '../state/commands.js';
import { WEBGL_TIMEOUT_MS, type RenderLoop } from '../view/render-loop.js';
import { Surface } from '../view/surface.js';
import { webGLModule } from '../view/webgl-module.js';
import { rasterise } from './rasterise.js';

export interface BlobOptions {
  /** In pixels; 300 if left out. */
  readonly width?: number;
  readonly type?: 'image/png' | 'image/jpeg' | 'image/webp' | 'image/svg+xml';
}

const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/svg+xml'] as const;
const WIDEST_BITMAP = 4096;

export function toSVG(
  commands: Commands,
  renderLoop: RenderLoop,
  options: SVGOptions = {},
): Promise<string> {
  const { scenes } = renderLoop.surfaceOf(Surface);
  return commands.withCurrent(({ built: { timeline } }) => {
    const { model, position, cursor } = timeline;
    const { settings, camera } = commands.store;
    const mask = options.mask === undefined ? settings.mask : readMask(options.mask, model);
    const { longitude, latitude, zoom } = camera;
    const faces = [...model.shape.palette.map(({ face }) => face), 'body'];
    const colors = Object.fromEntries(
      scenes.probe.read(model.shape).map((color, at) => [faces[at], color]),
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

/** Resolves when the 3D view has loaded, has failed to, or has taken too long. */
function waitForWebGL(): Promise<unknown> {
  return new Promise((resolve) => {
    webGLModule.load().then(resolve, resolve);
    setTimeout(resolve, WEBGL_TIMEOUT_MS);
  });
}

/** Draws the puzzle as the element does: with WebGL if that is its view and it works. */
async function drawBitmap(
  commands: Commands,
  renderLoop: RenderLoop,
  width: number,
): Promise<HTMLCanvasElement> {
  const canvas = document.createElement('canvas');
  const { view } = commands.store.preview().settings;
  if (view === '3d') await waitForWebGL();
  const webGL = view === '3d' ? webGLModule.value : undefined;
  await commands.withCurrent((current) => {
    const scene = renderLoop.surfaceOf(Surface).scenes.sceneOf(current, { isAtRest: true });
    const view3D = webGL?.createView(canvas, () => undefined);
    if (!view3D?.draw(scene, width, width)) rasterise(pictureOf(scene, view), canvas, width);
    view3D?.dispose();
  });
  return canvas;
}

export async function toBlob(
  commands: Commands,
  renderLoop: RenderLoop,
  options: BlobOptions = {},
): Promise<Blob> {
  warnOfUnknownOptions(options, ['width', 'type']);
  const type = readChoice('type', options.type, IMAGE_TYPES);
  const width = Math.ceil(readWidth(options.width));
  if (type === 'image/svg+xml') {
    return new Blob([await toSVG(commands, renderLoop, { width })], { type });
  }
  if (width > WIDEST_BITMAP) {
    throw tooLarge(`A picture ${width} pixels wide is too large`, WIDEST_BITMAP);
  }
  const picture = await drawBitmap(commands, renderLoop, width);
  // A JPEG cannot be transparent, and would turn the background black.
  const canvas = type === 'image/jpeg' ? onWhite(picture) : picture;
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type));
  if (!blob) throw new CubeError('out-of-memory', 'The browser could not encode the picture.');
  // WebKit gives a PNG for a type that it cannot encode.
  if (blob.type === type) return blob;
  throw new CubeError('unsupported', `This browser cannot encode ${type}. Use image/png.`);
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
