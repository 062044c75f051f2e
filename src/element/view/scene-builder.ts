import type { Position } from '../../core/puzzle.js';
import { Mark } from '../../geometry/shape.js';
import { invertAll } from '../../notation/moves.js';
import type { Scene } from '../../render/scene.js';
import { marksOf } from '../../render/view-options.js';
import { Memo } from '../../util/memo.js';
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

/** Describes what an element shows as a `Scene`, reusing whatever has not changed. */
export class SceneBuilder {
  readonly probe: ColorProbe;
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
      marks: this.#marksOn(current, position),
      identities: stickers === 'worn' ? this.#identitiesOn(current, position) : undefined,
      stickers,
      hints,
      lift: this.levitates ? lift : undefined,
    };
  }

  #identitiesOn({ player: { timeline, animation } }: Current, position: Position): Uint32Array {
    return this.#identities.get([timeline, position], () => {
      const unshown = position === timeline.position ? [] : animation.backlog;
      const toUndo = invertAll(timeline.model.syntax, unshown);
      return timeline.carried(timeline.identitiesAt(timeline.cursor), toUndo);
    });
  }

  #marksOn(current: Current, position: Position): Uint8Array | undefined {
    const { timeline, shownIndex } = current.player;
    const { settings, state, mode } = this.#store;
    const { mask } = settings;
    const isPainting = mode === 'paint';
    const cursor = isPainting ? state.paintCursor : undefined;
    const faults =
      (isPainting ? paintFaults(current.built) : undefined) ??
      this.#store.preview().error?.stickers;
    const subject = timeline.stageAt(shownIndex)?.stickers;
    if (!mask && !faults && !subject && cursor === undefined) return undefined;
    return this.#marks.get([mask, faults, cursor, subject, timeline, position], () => {
      let marks: Uint8Array =
        mask?.slice() ?? new Uint8Array(timeline.model.shape.colors(position).length);
      if (subject) {
        const identities = timeline.identitiesAt(timeline.segmentAt(shownIndex)?.start ?? 0);
        for (const sticker of subject) marks[identities[sticker]] = Mark.highlighted;
      }
      if (mask ?? subject) marks = marksOf(marks, this.#identitiesOn(current, position));
      for (const sticker of faults ?? []) marks[sticker] = Mark.highlighted;
      if (cursor !== undefined) marks[cursor] = Mark.highlighted;
      return marks;
    });
  }
}
