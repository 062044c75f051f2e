import { MOVE_MS, Player, type PlayerListener } from '../../player/player.js';
import type { Timeline } from '../../player/timeline.js';
import type { Scene } from '../../render/scene.js';
import type { Look, SceneBuilder } from '../view/scene-builder.js';

/** An element as it was when an animation was asked for. The timeline is a copy. */
export interface FilmSource {
  readonly timeline: Timeline;
  readonly look: Look;
  readonly scenes: SceneBuilder;
}

/** How long the first and the last frame stay, so that a loop has a clear start and end. */
const REST_MS = 700;
/** Rounding must not add a frame where the moves take a whole number of them. */
const TOLERANCE = 1e-6;

const ignore = (): void => undefined;
const NO_LISTENER: PlayerListener = {
  onMove: ignore,
  onChange: ignore,
  onSolved: ignore,
  onPlayback: ignore,
  onPicture: ignore,
};

/** A timeline's playback as frames at fixed steps of time, which can be had in any order. */
export class Film {
  /** The number of frames. The first shows the start, and the last the end. */
  readonly length: number;
  readonly #source: FilmSource;
  readonly #player: Player;
  readonly #moveMs: number;
  readonly #stepMs: number;

  constructor(
    source: FilmSource,
    readonly fps: number,
  ) {
    const rate = source.look.settings.playbackRate;
    this.#source = source;
    this.#player = new Player(source.timeline, NO_LISTENER, () => ({
      rate,
      loop: false,
      animates: true,
    }));
    this.#moveMs = MOVE_MS / rate;
    this.#stepMs = 1000 / fps;
    const steps = (source.timeline.length * this.#moveMs) / this.#stepMs;
    this.length = 1 + Math.ceil(steps * (1 - TOLERANCE));
  }

  /** When a frame starts to show, in milliseconds. At `length`, when the film ends. */
  timeOf(frame: number): number {
    const rests = Number(frame > 0) + Number(frame === this.length);
    return frame * this.#stepMs + rests * REST_MS;
  }

  sceneAt(frame: number): Scene {
    const { timeline, look, scenes } = this.#source;
    const done =
      frame === this.length - 1 ? timeline.length : (frame * this.#stepMs) / this.#moveMs;
    const whole = Math.floor(done + TOLERANCE);
    this.#player.seek(whole);
    if (look.settings.view === '3d' && done - whole > TOLERANCE) {
      void this.#player.step(1, { source: 'playback' });
      this.#player.advance((done - whole) * this.#moveMs);
    }
    return scenes.compose(this.#player, look);
  }
}
