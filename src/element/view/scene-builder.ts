import type { Position } from '../../core/puzzle.js';
import { Mark } from '../../geometry/shape.js';
import { invertAll } from '../../notation/moves.js';
import type { Annotations, Scene } from '../../render/scene.js';
import { marksOf } from '../../render/view-options.js';
import { Memo } from '../../util/memo.js';
import { range } from '../../util/numbers.js';
import { paintFaults } from '../state/painting.js';
import type { Current } from '../state/state.js';
import type { StoreView } from '../state/store.js';
import { ColorProbe } from './color-probe.js';
import { prefersReducedMotion } from './motion.js';

export interface SceneOptions {
  /** A frame takes the colours as they were last read, which is cheaper. */
  readonly isFrame?: boolean;
  /** The position at the cursor, with no turn under way, rather than what is on screen. */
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

/** Describes what an element shows as a `Scene`, reusing whatever has not changed. */
export class SceneBuilder {
  readonly probe: ColorProbe;
  /** Controllers add their providers here. The first that answers is shown. */
  readonly overlays: (() => Overlay | undefined)[] = [];
  readonly #store: StoreView;
  readonly #identities = new Memo<Uint32Array>();
  readonly #marks = new Memo<Uint8Array | undefined>();
  readonly #palette = new Memo<readonly string[]>();

  constructor(store: StoreView, onRestyled: () => void) {
    this.#store = store;
    this.probe = new ColorProbe(onRestyled);
  }

  /** A levitating puzzle is framed with room to bob, which picking and pictures must match. */
  get levitates(): boolean {
    const { levitate, view } = this.#store.settings;
    return levitate && view === '3d' && !prefersReducedMotion();
  }

  sceneOf(current: Current, { isFrame, isAtRest, lift = 0 }: SceneOptions = {}): Scene {
    const { settings, camera } = this.#store;
    const { orientation, stickers, hints } = settings;
    const { timeline, animation } = current.player;
    const { shape } = timeline.model;
    const colors = isFrame ? this.probe.readCached(shape) : this.probe.read(shape);
    const { position } = isAtRest ? timeline : animation;
    const overlay = this.overlays.map((provide) => provide()).find(Boolean);
    return {
      shape,
      position,
      turn: isAtRest ? undefined : current.player.turn,
      camera,
      palette: this.#palette.get(
        [colors, current, orientation],
        () => shape.recolor?.(position, orientation)?.map((swatch) => colors[swatch]) ?? colors,
      ),
      bodyColor: colors[shape.palette.length],
      marks: this.#marksOn(current, position, overlay),
      identities: stickers === 'worn' ? this.#identitiesOn(current, position) : undefined,
      stickers,
      hints,
      lift: this.levitates ? lift : undefined,
      annotations: this.#annotations(current, overlay?.arrow, isAtRest),
    };
  }

  #annotations({ player }: Current, arrow: unknown, isAtRest = false): Annotations | undefined {
    const { arrows, labels } = this.#store.settings;
    const { timeline, animation } = player;
    const isPointing = arrow !== undefined || arrows?.next;
    if (!isPointing && !arrows && !labels) return undefined;
    // A move keeps its arrow until it has been shown.
    const turning = isAtRest ? undefined : (player.turn ?? animation.turn);
    const move = turning?.move ?? arrow ?? timeline.moves[timeline.cursor];
    return { move: isPointing ? move : undefined, labels };
  }

  #identitiesOn({ player: { timeline, animation } }: Current, position: Position): Uint32Array {
    return this.#identities.get([timeline, position], () => {
      const unshown = position === timeline.position ? [] : animation.backlog;
      const toUndo = invertAll(timeline.model.syntax, unshown);
      return timeline.carried(timeline.identitiesAt(timeline.cursor), toUndo);
    });
  }

  #marksOn(current: Current, position: Position, overlay?: Overlay): Uint8Array | undefined {
    const { timeline, shownIndex } = current.player;
    const { settings, state, mode } = this.#store;
    const { mask } = settings;
    const isPainting = mode === 'paint';
    const cursor = isPainting ? state.paintCursor : undefined;
    const outlined = overlay
      ? overlay.outlined
      : ((isPainting ? paintFaults(current.built) : undefined) ??
        this.#store.preview().error?.stickers);
    const subject = overlay ? overlay.subject : timeline.stageAt(shownIndex)?.stickers;
    if (!mask && !outlined && !subject && cursor === undefined) return undefined;
    return this.#marks.get([mask, outlined, cursor, subject, timeline, position], () => {
      const marks = mask
        ? marksOf(mask, this.#identitiesOn(current, position))
        : new Uint8Array(timeline.model.shape.colors(position).length);
      if (subject?.length) {
        dimAllBut(marks, overlay ? subject : this.#followed(current, position, subject));
      }
      for (const sticker of outlined ?? []) marks[sticker] = Mark.highlighted;
      if (cursor !== undefined) marks[cursor] = Mark.highlighted;
      return marks;
    });
  }

  /** Where some stickers have gone since the start of the solution that is being shown. */
  #followed(current: Current, position: Position, stickers: readonly number[]): number[] {
    const { timeline, shownIndex } = current.player;
    const atStart = timeline.identitiesAt(timeline.segmentAt(shownIndex)?.start ?? 0);
    const wanted = new Set(stickers.map((sticker) => atStart[sticker]));
    const identities = this.#identitiesOn(current, position);
    return range(identities.length).filter((sticker) => wanted.has(identities[sticker]));
  }
}

function dimAllBut(marks: Uint8Array, subject: readonly number[]): void {
  marks.forEach((mark, sticker) => (marks[sticker] = mark || Mark.dim));
  for (const sticker of subject) marks[sticker] = Mark.normal;
}
