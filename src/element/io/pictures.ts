import { CubeError } from '../../core/errors.js';
import { tooLarge } from '../../core/limits.js';
import { readChoice } from '../../core/options.js';
import { warnOfUnknownOptions } from '../../core/unknown-options.js';
import {
  readWidth,
  writeSVG,
  type Annotator,
  type SVGOptions,
} from '../../render/svg/write-svg.js';
import { isPieceList } from '../../render/view-options.js';
import { LazyModule } from '../../util/lazy.js';
import type { AnimationOptions } from '../animation/index.js';
import type { Commands } from '../state/commands.js';
import { annotationReaders, needsAnnotationReaders } from '../state/lazy-readers.js';
import type { Current } from '../state/state.js';
import { annotationsModule } from '../view/annotations-module.js';
import type { RenderLoop } from '../view/render-loop.js';
import type { SceneBuilder } from '../view/scene-builder.js';
import { Surface } from '../view/surface.js';
import { Bitmap, waitForWebGL } from './rasterise.js';

export interface BlobOptions {
  /** In pixels; 300 if left out. */
  readonly width?: number;
  readonly type?: 'image/png' | 'image/jpeg' | 'image/webp' | 'image/svg+xml';
}

const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/svg+xml'] as const;
const WIDEST_BITMAP = 4096;

const animationModule = new LazyModule('Saving animations', () => import('../animation/index.js'));

async function loadAnnotator(): Promise<Annotator> {
  const [readers, { overlayOf }] = await Promise.all([
    annotationReaders.load(),
    annotationsModule.load(),
  ]);
  return { ...readers, overlayOf };
}

/** Acts once all that a picture needs has loaded. An element off the page has loaded nothing. */
async function whenDrawable<T>(
  commands: Commands,
  renderLoop: RenderLoop,
  isBitmap: boolean,
  draw: (current: Current, scenes: SceneBuilder) => T | Promise<T>,
): Promise<T> {
  const isWebGL = isBitmap && commands.store.preview().settings.view === '3d';
  const isAnnotated =
    needsAnnotationReaders(commands.store.state.inputs) ||
    renderLoop.scenes?.overlays.some((provide) => provide()?.arrow !== undefined);
  await Promise.all([isAnnotated && loadAnnotator(), isWebGL && waitForWebGL()]);
  return commands.withCurrent((current) => draw(current, renderLoop.surfaceOf(Surface).scenes));
}

export async function toSVG(
  commands: Commands,
  renderLoop: RenderLoop,
  options: SVGOptions = {},
): Promise<string> {
  // The options are checked later, and may yet be anything.
  const { arrows, labels, mask } = { ...options };
  const isAnnotated =
    (arrows ?? labels) != null ||
    isPieceList(mask) ||
    needsAnnotationReaders(commands.store.state.inputs);
  const annotator = isAnnotated ? await loadAnnotator() : undefined;
  return whenDrawable(commands, renderLoop, false, ({ built: { timeline } }, scenes) => {
    const { model, position, cursor } = timeline;
    const { settings, camera, colors, tints } = scenes.lookOf(model.shape, { isAtRest: true });
    return writeSVG(
      position,
      options,
      {
        ...settings,
        mask: settings.mask && Object.assign(settings.mask.slice(), { tints }),
        camera: { ...camera, pan: [0, 0] },
        colors,
        identities: () => timeline.identitiesAt(cursor),
        nextMove: timeline.moveAt(cursor),
      },
      annotator,
    );
  });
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
  const canvas = await whenDrawable(commands, renderLoop, true, (current, scenes) => {
    // A JPEG cannot be transparent, and would turn the background black.
    const bitmap = new Bitmap(
      commands.store.settings.view,
      type === 'image/jpeg' ? 'white' : undefined,
    );
    bitmap.draw(scenes.sceneOf(current, { isAtRest: true }), width);
    bitmap.dispose();
    return bitmap.context.canvas;
  });
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type));
  if (!blob) throw new CubeError('out-of-memory', 'The browser could not encode the picture.');
  // WebKit gives a PNG for a type that it cannot encode.
  if (blob.type === type) return blob;
  throw new CubeError('unsupported', `This browser cannot encode ${type}. Use image/png.`);
}

export async function toAnimation(
  commands: Commands,
  renderLoop: RenderLoop,
  options: AnimationOptions = {},
): Promise<Blob> {
  const [{ record }, source] = await Promise.all([
    animationModule.load(),
    whenDrawable(commands, renderLoop, true, ({ built: { timeline } }, scenes) => ({
      timeline: timeline.clone(),
      look: scenes.lookOf(timeline.model.shape, { isAtRest: true }),
      scenes,
    })),
  ]);
  return record(source, options);
}
