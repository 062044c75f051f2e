import { Projection } from '../../geometry/camera.js';
import { BLANK, type Shape } from '../../geometry/shape.js';
import type { Vec2 } from '../../geometry/vector.js';
import { difference, type Gesture, type Sample } from '../../input/gesture.js';
import { kitModule } from '../../registry/puzzles.js';
import { framingRadius } from '../../render/framing.js';
import { hitTest, stickerInDrawing } from '../../render/picking.js';
import { boxOf } from '../../render/svg/flat.js';
import { drawingOf } from '../../render/svg/index.js';
import { Memo } from '../../util/memo.js';
import type { ControllerContext } from '../context.js';
import { ARROWS } from '../interaction/arrows.js';
import { colorNames } from '../view/description.js';
import type { Overlay } from '../view/scene-builder.js';
import { currentAdvice } from './advice.js';
import { paint, showFace, showPaintCursor, undoPaint } from './commands.js';
import { neighbour } from './cursor.js';
import { editorOf } from './editing.js';
import { tourOf } from './face-tour.js';
import { messages } from './messages.js';

/** The gap between the points at which a stroke is sampled, in screen units: about three pixels. */
const STROKE_STEP = 0.02;

/** Paints stickers by pointer and by keyboard. */
export class Painter {
  readonly #context: ControllerContext;
  readonly #stage: HTMLElement;
  readonly #overlay = new Memo<Overlay>();
  /** The sticker that the next key paints. It shows only once a key has been used. */
  #nextSticker = 0;

  constructor(context: ControllerContext, stage: HTMLElement) {
    this.#context = context;
    this.#stage = stage;
    context.scenes.overlays.push(() => this.#outlines());
    stage.addEventListener('blur', () => context.commands.run(showPaintCursor(undefined)));
  }

  loadEditor(): void {
    const { commands, modules } = this.#context;
    const model = commands.store.state.current?.built.timeline.model;
    if (model) modules.get(kitModule(model.id));
  }

  press({ point: start }: Sample): Gesture | undefined {
    const { commands } = this.#context;
    const stickerAt = this.#picker();
    if (stickerAt?.(start) === undefined) return undefined;
    let last = start;
    // A quick drag reports few points, so the line between them is painted too.
    const strokeTo = (point: Vec2): void => {
      const [x, y] = difference(point, last);
      const steps = Math.max(1, Math.ceil(Math.hypot(x, y) / STROKE_STEP));
      const crossed = new Set<number | undefined>();
      for (let step = 1; step <= steps; step++) {
        crossed.add(stickerAt([last[0] + (x * step) / steps, last[1] + (y * step) / steps]));
      }
      last = point;
      for (const sticker of crossed) {
        if (sticker === undefined) continue;
        this.#nextSticker = sticker;
        commands.run(paint([sticker, commands.store.settings.paintColor]));
      }
    };
    commands.run(showPaintCursor(undefined));
    strokeTo(start);
    return { move: ({ point }) => strokeTo(point) };
  }

  /** Returns whether the key was used. */
  key(name: string): boolean {
    const { commands } = this.#context;
    const { state, settings } = commands.store;
    const timeline = state.current?.built.timeline;
    if (!timeline || !editorOf(timeline.model)) return false;
    const { shape } = timeline.model;
    const count = shape.colors(timeline.position).length;
    const names = colorNames(timeline, settings.orientation);
    if (name === 'Backspace') {
      commands.run(undoPaint);
      return true;
    }
    const arrow = ARROWS[name];
    const typed = this.#colorFor(name, shape, names);
    const perFace = count / shape.palette.length;
    // A face that was chosen with the buttons is typed from its start.
    const isOnFace = [undefined, Math.floor(this.#nextSticker / perFace)].includes(state.paintFace);
    this.#nextSticker = isOnFace ? this.#nextSticker % count : (state.paintFace ?? 0) * perFace;
    if (arrow) {
      if (state.paintCursor !== undefined) {
        this.#nextSticker = neighbour(shape.net(timeline.position), this.#nextSticker, arrow);
      }
    } else if (typed === undefined) return false;
    else {
      commands.run(paint([this.#nextSticker, typed]));
      // Letters go on to the next sticker, so that a face can be typed straight in.
      if (name.length === 1) this.#nextSticker = this.#after(this.#nextSticker, shape, perFace);
    }
    this.#showCursor(shape, names);
    return true;
  }

  /** In the order of the state text, but with a guide in the order that its cues lead round. */
  #after(sticker: number, shape: Shape, perFace: number): number {
    const hasGuide = this.#context.commands.store.settings.controls.includes('guide');
    const faces = hasGuide ? tourOf(shape).map(({ face }) => face) : [...shape.palette.keys()];
    if ((sticker + 1) % perFace > 0) return sticker + 1;
    return faces[(faces.indexOf(Math.floor(sticker / perFace)) + 1) % faces.length] * perFace;
  }

  #outlines(): Overlay | undefined {
    const { store } = this.#context.commands;
    const advice = currentAdvice(store);
    const { paintCursor } = store.state;
    return (
      advice &&
      this.#overlay.get([advice, paintCursor], () => ({
        outlined: advice.outlined.concat(paintCursor ?? []),
      }))
    );
  }

  #colorFor(key: string, { palette }: Shape, names: readonly string[]): number | undefined {
    if (key === 'Enter' || key === 'Space') return this.#context.commands.store.settings.paintColor;
    if (key === 'Delete' || key === '?') return BLANK;
    const byColor = names.findIndex((name) => name[0].toUpperCase() === key);
    const color = byColor >= 0 ? byColor : palette.findIndex(({ face }) => face === key);
    return color >= 0 ? color : undefined;
  }

  #showCursor(shape: Shape, names: readonly string[]): void {
    const { commands, language, announcer } = this.#context;
    const { current, paintCursor, paintFace } = commands.store.state;
    const sticker = this.#nextSticker;
    const colors = current ? shape.colors(current.built.timeline.position) : [];
    const perFace = colors.length / shape.palette.length;
    const face = Math.floor(sticker / perFace);
    if (paintCursor === undefined || face !== paintFace) commands.run(showFace(face));
    commands.run(showPaintCursor(sticker));
    const values = {
      face: shape.palette[face].face,
      number: (sticker % perFace) + 1,
      color: language.colorName(names.at(colors[sticker]) ?? 'blank'),
    };
    announcer.announce(language.translator(messages)('paint.sticker', values));
  }

  /** A function that finds the sticker under a point of the picture as it is now. */
  #picker(): ((point: Vec2) => number | undefined) | undefined {
    const { commands, scenes } = this.#context;
    const { state, settings } = commands.store;
    if (!state.current || !editorOf(state.current.built.timeline.model)) return undefined;
    const scene = scenes.sceneOf(state.current, { isAtRest: true });
    const drawing = drawingOf(scene, settings.view);
    if (!drawing) {
      const projection = new Projection(scene.camera, framingRadius(scene));
      return (point) => hitTest(scene, projection.rayThrough(point))?.sticker;
    }
    const [left, top, width, height] = boxOf(drawing);
    return ([x, y]) => {
      const { clientWidth, clientHeight } = this.#stage;
      const unitsPerPixel = Math.max(width / clientWidth, height / clientHeight);
      const units = (unitsPerPixel * Math.min(clientWidth, clientHeight)) / 2;
      return stickerInDrawing(drawing, [
        left + width / 2 + x * units,
        top + height / 2 - y * units,
      ]);
    };
  }
}
