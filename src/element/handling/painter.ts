import { CubeError } from '../../core/errors.js';
import type { Editor } from '../../core/puzzle.js';
import { Projection } from '../../geometry/camera.js';
import type { Drawing } from '../../geometry/drawing.js';
import { BLANK, type Shape } from '../../geometry/shape.js';
import { normalOf, type Vec2, type Vec3 } from '../../geometry/vector.js';
import type { Gesture, Sample } from '../../input/gesture.js';
import { framingRadius } from '../../render/framing.js';
import { hitTest, stickerInDrawing } from '../../render/picking.js';
import { boxOf } from '../../render/svg/flat.js';
import { drawingOf } from '../../render/svg/index.js';
import { Memo } from '../../util/memo.js';
import { mod } from '../../util/numbers.js';
import { colorNames } from '../describe.js';
import { commitPaint, kitChunk } from '../editing.js';
import type { Interior } from '../interior.js';
import { ARROWS } from './arrows.js';

/** Paints stickers by pointer and by keyboard, and shows which cannot be right. */
export class Painter {
  readonly #interior: Interior;
  readonly #area: HTMLElement;
  readonly #faults = new Memo<readonly number[] | undefined>();
  readonly #refusal = new Memo<void>();
  #editor: Editor | undefined;
  /** The sticker that keys paint. It shows only once a key has been used. */
  #cursor = 0;

  constructor(interior: Interior, area: HTMLElement) {
    this.#interior = interior;
    this.#area = area;
  }

  update(): void {
    const { session, stage, needs } = this.#interior;
    const timeline = session.interaction === 'paint' ? session.player?.timeline : undefined;
    const kit = timeline && needs.get(kitChunk(timeline.model));
    const editor = (this.#editor = kit?.editor);
    this.#refusal.get([kit], () => {
      if (timeline && kit && !editor) {
        session.report(new CubeError('unsupported', `A ${timeline.model.name} cannot be painted.`));
      }
    });
    if (!editor) this.hideCursor();
    const faults = this.#faults.get(
      [editor, timeline],
      () => timeline && editor?.faults(timeline.positionAt(0)),
    );
    if (faults === stage.scenery.faults) return;
    stage.scenery.faults = faults;
    session.refresh();
  }

  hideCursor(): void {
    const { stage } = this.#interior;
    if (stage.scenery.brush !== undefined) stage.invalidate();
    stage.scenery.brush = undefined;
  }

  press(sample: Sample): Gesture | undefined {
    if (this.#stickerAt(sample.point) === undefined) return undefined;
    const move = ({ point }: Sample): void => {
      const sticker = this.#stickerAt(point);
      if (sticker !== undefined) this.#paint(sticker, this.#interior.session.settings.paintColor);
    };
    this.hideCursor();
    move(sample);
    return { move };
  }

  /** Returns whether the key was used. */
  key(name: string): boolean {
    const { session, stage } = this.#interior;
    const timeline = session.player?.timeline;
    if (!timeline || !this.#editor) return false;
    const { shape } = timeline.model;
    const count = shape.colors(timeline.position).length;
    const names = colorNames(timeline, session.settings.orientation);
    const arrow = ARROWS[name];
    const typed = this.#colorFor(name, shape, names);
    this.#cursor %= count;
    if (arrow) {
      if (stage.scenery.brush !== undefined) {
        this.#cursor = neighbour(shape.net(timeline.position), this.#cursor, arrow);
      }
    } else if (typed === undefined) return false;
    else {
      this.#paint(this.#cursor, typed);
      // Letters go on to the next sticker, so that a face can be typed straight in.
      if (name.length === 1) this.#cursor = (this.#cursor + 1) % count;
    }
    this.#showCursor(shape, names);
    return true;
  }

  #colorFor(key: string, { palette }: Shape, names: readonly string[]): number | undefined {
    if (key === 'Enter' || key === 'Space') return this.#interior.session.settings.paintColor;
    if (key === 'Delete' || key === '?') return BLANK;
    const byColor = names.findIndex((name) => name[0].toUpperCase() === key);
    const color = byColor >= 0 ? byColor : palette.findIndex(({ face }) => face === key);
    return color >= 0 ? color : undefined;
  }

  #paint(sticker: number, color: number): void {
    const { session } = this.#interior;
    const timeline = session.player?.timeline;
    if (
      !timeline ||
      !this.#editor ||
      timeline.model.shape.colors(timeline.position)[sticker] === color
    ) {
      return;
    }
    this.#cursor = sticker;
    commitPaint(session, this.#editor, this.#editor.paint(timeline.position, sticker, color));
  }

  #showCursor(shape: Shape, names: readonly string[]): void {
    const { session, stage } = this.#interior;
    const { scenery } = stage;
    const sticker = this.#cursor;
    const colors = session.player ? shape.colors(session.player.timeline.position) : [];
    const perFace = colors.length / shape.palette.length;
    const face = Math.floor(sticker / perFace);
    if (scenery.brush === undefined || Math.floor(scenery.brush / perFace) !== face) {
      scenery.camera = { ...scenery.camera, ...viewOnto(normalAt(shape, sticker)) };
    }
    scenery.brush = sticker;
    stage.invalidate();
    const place = `${shape.palette[face].face} face, sticker ${(sticker % perFace) + 1}`;
    this.#interior.announce(`${place}: ${names.at(colors[sticker]) ?? 'blank'}`);
  }

  #stickerAt(point: Vec2): number | undefined {
    const { session, stage } = this.#interior;
    if (!session.player || !this.#editor) return undefined;
    const scene = stage.sceneOf(session.player);
    const drawing = drawingOf(scene, session.settings.view);
    if (!drawing) {
      return hitTest(scene, new Projection(scene.camera, framingRadius(scene)).rayThrough(point))
        ?.sticker;
    }
    const [left, top, width, height] = boxOf(drawing);
    const { clientWidth, clientHeight } = this.#area;
    const unitsPerPixel = Math.max(width / clientWidth, height / clientHeight);
    const units = (unitsPerPixel * Math.min(clientWidth, clientHeight)) / 2;
    return stickerInDrawing(drawing, [
      left + width / 2 + point[0] * units,
      top + height / 2 - point[1] * units,
    ]);
  }
}

/** The next sticker in a direction across the net, wrapping round at its sides. */
function neighbour(net: Drawing, sticker: number, [right, down]: Vec2): number {
  const grid = net.figures
    .filter((figure) => figure.kind === 'grid')
    .findLast((each) => each.firstSticker <= sticker);
  // Other shapes have no rows and columns, so the arrows go through their stickers in order.
  if (!grid) return mod(sticker + right + down, net.figures.length);
  const place = sticker - grid.firstSticker;
  const x = grid.corner[0] + (place % grid.size) + 0.5;
  const y = grid.corner[1] + Math.floor(place / grid.size) + 0.5;
  for (let step = 1; step < net.width; step += 0.5) {
    const found = stickerInDrawing(net, [
      mod(x + right * step, net.width),
      mod(y + down * step, net.height),
    ]);
    if (found !== undefined && found !== sticker) return found;
  }
  return sticker;
}

function normalAt(shape: Shape, sticker: number): Vec3 {
  const body = shape.body();
  if (body.kind === 'grid') return body.faces[Math.floor(sticker / body.size ** 2)].normal;
  const facets = body.pieces.flat().flatMap((solid) => solid.facets);
  return normalOf(facets.filter((facet) => facet.sticker === sticker)[0].corners);
}

/** Nearly head-on, and the same way up as in the net. */
function viewOnto([x, y, z]: Vec3): { longitude: number; latitude: number } {
  const TILT = 22;
  const isLevel = Math.abs(y) < 0.5;
  return {
    longitude: TILT + (isLevel ? (Math.atan2(x, z) * 180) / Math.PI : 0),
    latitude: isLevel ? TILT : Math.sign(y) * (90 - 1.5 * TILT),
  };
}
