import type { Position } from '../../core/puzzle.js';
import type { Camera } from '../../geometry/camera.js';
import { Mark, type Shape } from '../../geometry/shape.js';
import { invertAll } from '../../notation/moves.js';
import type { Player } from '../../player/player.js';
import type { Annotations, Scene } from '../../render/scene.js';
import { marksOf } from '../../render/view-options.js';
import { Memo } from '../../util/memo.js';
import { range } from '../../util/numbers.js';
import { AttitudeFollower } from '../device/attitude-follower.js';
import type { Settings } from '../state/settings.js';
import type { Current } from '../state/state.js';
import type { StoreView } from '../state/store.js';
import { ColorProbe } from './color-probe.js';
import { prefersReducedMotion } from './motion.js';

export interface SceneOptions {
  /** A frame takes the colours as they were last read, which is cheaper. */
  readonly isFrame?: boolean;
  /** The position at the cursor, with nothing on its way, rather than what is on screen. */
  readonly isAtRest?: boolean;
  readonly lift?: number;
}

/** What a controller, such as the guide, adds to the picture. Its lists are compared by identity. */
export interface Overlay {
  /** Stickers of the shown position to highlight. */
  readonly outlined?: readonly number[];
  /** Stickers of the shown position that stand out, since all others are dimmed. */
  readonly subject?: readonly number[];
  /** A move to show with arrows, whatever the `arrows` setting says. */
  readonly arrow?: unknown;
}

/** All that a scene takes from the element but its timeline. Later changes leave it as it is. */
export interface Look {
  readonly settings: Settings;
  readonly camera: Camera;
  /** Each swatch's colour, and then the body's. */
  readonly colors: readonly string[];
  readonly tints?: readonly string[];
  readonly lift?: number;
  readonly overlay?: Overlay;
}

/** Describes what an element shows as a `Scene`, reusing whatever has not changed. */
export class SceneBuilder {
  readonly probe: ColorProbe;
  /** Controllers add their providers here. The first that answers is shown. */
  readonly overlays: (() => Overlay | undefined)[] = [];
  readonly #store: StoreView;
  readonly #tintProbe: ColorProbe;
  readonly #attitude: AttitudeFollower;
  readonly #tinted = new Memo<Shape>();
  readonly #identities = new Memo<Uint32Array>();
  readonly #marks = new Memo<Uint8Array | undefined>();
  readonly #colors = new Memo<Pick<Scene, 'palette' | 'swatches'>>();

  /** `onStale` asks for another frame. */
  constructor(store: StoreView, onStale: () => void) {
    this.#store = store;
    this.probe = new ColorProbe(onStale);
    this.#tintProbe = new ColorProbe(onStale);
    this.#attitude = new AttitudeFollower(onStale);
  }

  /** A levitating puzzle is framed with room to bob, which picking and pictures must match. */
  get levitates(): boolean {
    const { levitate, view } = this.#store.settings;
    return levitate && view === '3d' && !prefersReducedMotion();
  }

  sceneOf(current: Current, options: SceneOptions = {}): Scene {
    const overlay = this.overlays.map((provide) => provide()).find(Boolean) ?? this.#faults();
    const look = { ...this.lookOf(current.player.timeline.model.shape, options), overlay };
    return this.compose(current.player, look, options.isAtRest);
  }

  lookOf(shape: Shape, { isFrame, isAtRest, lift = 0 }: SceneOptions): Look {
    const { settings, camera } = this.#store;
    if (isFrame) this.#attitude.follow(settings.attitude, !prefersReducedMotion());
    const attitude = isAtRest ? settings.attitude : this.#attitude.shown;
    return {
      settings,
      camera: attitude ? { ...camera, attitude } : camera,
      colors: isFrame ? this.probe.readCached(shape) : this.probe.read(shape),
      tints: this.#resolved(shape, settings.mask?.tints),
      lift: this.levitates ? lift : undefined,
    };
  }

  compose(player: Player, look: Look, isAtRest = false): Scene {
    const { settings, camera, colors, tints, lift } = look;
    const { orientation, stickers, hints, labels } = settings;
    const { timeline, animation } = player;
    const { shape } = timeline.model;
    const { position } = isAtRest ? timeline : animation;
    const followsStickers = stickers === 'worn' || Boolean(labels?.texts.size);
    return {
      shape,
      position,
      turn: isAtRest ? undefined : player.turn,
      camera,
      ...this.#colors.get([colors, player, orientation], () => {
        const swatches = shape.recolor?.(position, orientation);
        return { swatches, palette: swatches?.map((swatch) => colors[swatch]) ?? colors };
      }),
      bodyColor: colors[shape.palette.length],
      marks: this.#marksOn(player, position, look),
      tints,
      identities: followsStickers ? this.#identitiesOn(player, position) : undefined,
      stickers,
      hints,
      lift,
      annotations: annotationsOf(player, look, isAtRest),
    };
  }

  #faults(): Overlay | undefined {
    const outlined = this.#store.preview().error?.stickers;
    return outlined && { outlined };
  }

  /** A mask's colours as the page's styles compute them, so that WebGL can show `var()` too. */
  #resolved(shape: Shape, tints: readonly string[] | undefined): readonly string[] | undefined {
    if (!tints?.length) return undefined;
    const tinted = this.#tinted.get([tints], () => {
      this.probe.element.after(this.#tintProbe.element);
      return { ...shape, palette: tints.map((color) => ({ face: 'tint', name: color, color })) };
    });
    return this.#tintProbe.read(tinted).slice(0, tints.length);
  }

  #identitiesOn({ timeline, animation }: Player, position: Position): Uint32Array {
    return this.#identities.get([timeline, position], () => {
      const unshown = position === timeline.position ? [] : animation.backlog;
      const toUndo = invertAll(timeline.model.syntax, unshown);
      return timeline.carried(timeline.identitiesAt(timeline.cursor), toUndo);
    });
  }

  #marksOn(
    player: Player,
    position: Position,
    { settings, overlay }: Look,
  ): Uint8Array | undefined {
    const { timeline, shownIndex } = player;
    const { mask } = settings;
    const outlined = overlay?.outlined;
    const subject = overlay ? overlay.subject : timeline.stageAt(shownIndex)?.stickers;
    if (!mask && !outlined && !subject) return undefined;
    return this.#marks.get([mask, outlined, subject, timeline, position], () => {
      const marks = mask
        ? marksOf(mask, this.#identitiesOn(player, position))
        : new Uint8Array(timeline.model.shape.colors(position).length);
      if (subject?.length) {
        dimAllBut(marks, overlay ? subject : this.#followed(player, position, subject));
      }
      for (const sticker of outlined ?? []) marks[sticker] = Mark.highlighted;
      return marks;
    });
  }

  /** Where some stickers have gone since the start of the solution that is being shown. */
  #followed(player: Player, position: Position, stickers: readonly number[]): number[] {
    const { timeline, shownIndex } = player;
    const atStart = timeline.identitiesAt(timeline.segmentAt(shownIndex)?.start ?? 0);
    const wanted = new Set(stickers.map((sticker) => atStart[sticker]));
    const identities = this.#identitiesOn(player, position);
    return range(identities.length).filter((sticker) => wanted.has(identities[sticker]));
  }
}

function annotationsOf(
  player: Player,
  { settings, overlay }: Look,
  isAtRest: boolean,
): Annotations | undefined {
  const { arrows, labels } = settings;
  const { timeline, animation } = player;
  const isPointing = overlay?.arrow !== undefined || arrows?.next;
  if (!isPointing && !arrows && !labels) return undefined;
  // A move keeps its arrow until it has been shown.
  const turning = isAtRest ? undefined : (player.turn ?? animation.turn);
  const move = turning?.move ?? overlay?.arrow ?? timeline.moveAt(timeline.cursor);
  return { move: isPointing ? move : undefined, arrows, labels };
}

function dimAllBut(marks: Uint8Array, subject: readonly number[]): void {
  marks.forEach((mark, sticker) => (marks[sticker] = mark || Mark.dim));
  for (const sticker of subject) marks[sticker] = Mark.normal;
}
