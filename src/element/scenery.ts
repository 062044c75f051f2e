import type { Stage } from '../core/solution.js';
import type { Camera } from '../geometry/camera.js';
import { Mark } from '../geometry/shape.js';
import { invertAll } from '../notation/moves.js';
import type { Player } from '../player/player.js';
import type { Timeline } from '../player/timeline.js';
import type { Scene } from '../render/scene.js';
import { marksOf } from '../render/view-options.js';
import { Memo } from '../util/memo.js';
import { isOn } from './inputs.js';
import type { Session } from './session.js';

/** The solution stage that the move at `index` belongs to, and where that solution starts. */
export function stageAt(
  { segments }: Timeline,
  index: number,
): { stage: Stage; start: number } | undefined {
  const passage = segments.find(({ start, end }) => start <= index && index < end);
  let end = passage?.start ?? 0;
  const stage = passage?.stages?.find(({ count }) => (end += count) > index);
  return passage && stage && { stage, start: passage.start };
}

/** Describes what an element shows as a `Scene`, reusing whatever has not changed. */
export class Scenery {
  /** While painting: the stickers that cannot be right, and the one that the keyboard is on. */
  faults: readonly number[] | undefined;
  brush: number | undefined;
  readonly #session: Session;
  readonly #identities = new Memo<Uint32Array>();
  readonly #marks = new Memo<Uint8Array | undefined>();
  readonly #palette = new Memo<readonly string[]>();
  #orbit: { readonly from: string; readonly camera: Camera } | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Where a person has moved the camera to, until the page sets another. */
  get camera(): Camera {
    const { camera } = this.#session.settings;
    if (this.#orbit?.from !== JSON.stringify(camera)) this.#orbit = undefined;
    return this.#orbit?.camera ?? camera;
  }

  set camera(camera: Camera) {
    this.#orbit = { from: JSON.stringify(this.#session.settings.camera), camera };
  }

  /** `colors` are the swatches' and then the body's. */
  sceneOf(player: Player, colors: readonly string[], lift?: number): Scene {
    const { settings, host } = this.#session;
    const { orientation, stickers } = settings;
    const { shape } = player.timeline.model;
    const { position } = player.animation;
    return {
      shape,
      position,
      turn: player.turn,
      camera: this.camera,
      palette: this.#palette.get(
        [colors, player, orientation],
        () => shape.recolor?.(position, orientation)?.map((swatch) => colors[swatch]) ?? colors,
      ),
      bodyColor: colors[shape.palette.length],
      marks: this.#marksOn(player),
      identities: stickers === 'worn' ? this.#identitiesOn(player) : undefined,
      stickers,
      hints: isOn(host.hints),
      lift,
    };
  }

  #identitiesOn({ timeline, animation }: Player): Uint32Array {
    return this.#identities.get([timeline, animation.position], () => {
      const toUndo = invertAll(timeline.model.syntax, animation.backlog);
      return timeline.carried(timeline.identitiesAt(timeline.cursor), toUndo);
    });
  }

  #marksOn(player: Player): Uint8Array | undefined {
    const { timeline, animation } = player;
    const { mask } = this.#session.settings;
    const { brush } = this;
    const faults = this.faults ?? this.#session.error?.stickers;
    const current = stageAt(timeline, timeline.cursor - (animation.isIdle ? 0 : 1));
    const subject = current?.stage.stickers;
    if (!mask && !faults && !subject && brush === undefined) return undefined;
    return this.#marks.get([mask, faults, brush, subject, timeline, animation.position], () => {
      let marks: Uint8Array =
        mask?.slice() ?? new Uint8Array(timeline.model.shape.colors(animation.position).length);
      if (subject) {
        const identities = timeline.identitiesAt(current.start);
        for (const sticker of subject) marks[identities[sticker]] = Mark.highlighted;
      }
      if (mask ?? subject) marks = marksOf(marks, this.#identitiesOn(player));
      for (const sticker of faults ?? []) marks[sticker] = Mark.highlighted;
      if (brush !== undefined) marks[brush] = Mark.highlighted;
      return marks;
    });
  }
}
