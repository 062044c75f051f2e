import { CubeError } from '../../core/errors.js';
import type { Scene } from '../../render/scene.js';
import { pictureOf } from '../../render/svg/index.js';
import { PERSPECTIVE_BOX } from '../../render/svg/perspective.js';
import type { Path, Picture, Text } from '../../render/svg/picture.js';
import { FONT, fontMatrix } from '../../render/svg/text.js';
import type { View } from '../../render/view-options.js';
import type { WebGLView } from '../../render/webgl/index.js';
import { annotationsModule } from '../view/annotations-module.js';
import { WEBGL_TIMEOUT_MS } from '../view/render-loop.js';
import { webGLModule } from '../view/webgl-module.js';

function paintPath(context: CanvasRenderingContext2D, part: Path): void {
  const { d, fill, stroke, 'stroke-width': lineWidth, opacity = 1 } = part;
  const path = new Path2D(d);
  Object.assign(context, { fillStyle: fill, strokeStyle: stroke, lineWidth, globalAlpha: opacity });
  if (fill !== 'none') context.fill(path);
  if (stroke && lineWidth) context.stroke(path);
}

function paintText(context: CanvasRenderingContext2D, part: Text): void {
  const { text, fill, halo } = part;
  context.transform(...fontMatrix(part));
  Object.assign(context, {
    font: `${FONT.weight} ${FONT.size}px ${FONT.family}`,
    textAlign: 'center',
    fillStyle: fill,
    strokeStyle: halo,
    lineWidth: FONT.halo,
  });
  if (halo) context.strokeText(text, 0, FONT.baseline);
  context.fillText(text, 0, FONT.baseline);
}

/**
 * Paints a picture over a canvas, across its width. It draws the parts directly, since the page's
 * security policy may forbid loading markup as an image.
 */
function rasterise({ box, paths, overlay = [] }: Picture, context: CanvasRenderingContext2D): void {
  const [left, top, boxWidth] = box;
  const scale = context.canvas.width / boxWidth;
  for (const part of [...paths, ...overlay]) {
    context.save();
    context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    context.lineJoin = 'round';
    if ('d' in part) paintPath(context, part);
    else paintText(context, part);
    context.restore();
  }
}

/** Resolves when the 3D view has loaded, has failed to, or has taken too long. */
export function waitForWebGL(): Promise<unknown> {
  return new Promise((resolve) => {
    webGLModule.load().then(resolve, resolve);
    setTimeout(resolve, WEBGL_TIMEOUT_MS);
  });
}

/** Draws scenes off the page as the element does: with WebGL if that is its view and it works. */
export class Bitmap {
  readonly context: CanvasRenderingContext2D;
  readonly #view: View;
  readonly #background: string | undefined;
  readonly #webGLCanvas = document.createElement('canvas');
  readonly #webGLView: WebGLView | undefined;

  /** With no `background` it is transparent. */
  constructor(view: View, background?: string) {
    const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
    if (!context) throw new CubeError('out-of-memory', 'The browser could not make a canvas.');
    this.context = context;
    this.#view = view;
    this.#background = background;
    const webGL = view === '3d' ? webGLModule.value : undefined;
    this.#webGLView = webGL?.createView(this.#webGLCanvas, () => undefined);
  }

  /** The height follows from the view, and is rounded up to a multiple of `block`. */
  draw(scene: Scene, width: number, block = 1): void {
    const { context } = this;
    const isDrawn = this.#webGLView?.draw(scene, width, width) ?? false;
    const picture = isDrawn ? { box: PERSPECTIVE_BOX, paths: [] } : pictureOf(scene, this.#view);
    const rows = Math.max(1, Math.round((width * picture.box[3]) / picture.box[2]));
    // Setting the size also clears it.
    Object.assign(context.canvas, { width, height: Math.ceil(rows / block) * block });
    if (this.#background) {
      context.fillStyle = this.#background;
      context.fillRect(0, 0, width, context.canvas.height);
    }
    if (isDrawn) context.drawImage(this.#webGLCanvas, 0, 0);
    rasterise(
      { ...picture, overlay: annotationsModule.value?.overlayOf(scene, this.#view) },
      context,
    );
  }

  dispose(): void {
    this.#webGLView?.dispose();
  }
}
