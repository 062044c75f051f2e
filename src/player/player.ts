import type { MoveInProgress } from '../geometry/shape.js';
import { invertAll } from '../notation/moves.js';
import { Animation, type Run } from './animation.js';
import type { Timeline } from './timeline.js';

/** What caused a change. */
export type Source =
  'pointer' | 'keyboard' | 'device' | 'script' | 'playback' | 'seek' | 'paint' | 'input';

/** The player has finished changing by the time it calls any of these. */
export interface PlayerListener {
  onMove(move: unknown, index: number, source: Source): void;
  onChange(source: Source): void;
  onSolved(source: Source): void;
  onPlayback(event: 'play' | 'pause' | 'ended'): void;
  /** There is something new to show, or time needs to pass. */
  onPicture(): void;
}

/** The owner may change these at any time. */
export interface PlayerSettings {
  readonly rate: number;
  readonly loop: boolean;
  /** False when nobody would see a turn, or wants to. Playback still keeps its pace. */
  readonly animates: boolean;
}

export interface MoveOptions {
  readonly source: Source;
  readonly animate?: boolean;
  /** How far a drag has already turned it. */
  readonly from?: number;
}

export const MOVE_MS = 360;
/** A smart cube reports a move when it is nearly done, so its turn is the quickest. */
const HAND_MOVE_MS = { pointer: 150, keyboard: 150, device: 90 };
/** More moves than this in one call are sped up, to take about as long as this many. */
const MOST_MOVES_AT_NORMAL_SPEED = 24;
const MOST_SINGLE_STEPS = 64;
/** Each move is an event, so playback falls behind a higher rate rather than freeze the page. */
const MOST_MOVES_AT_ONCE = 4096;
/** The pause at each end of a loop, as a number of moves' time. */
const LOOP_REST = 2;

/** The one owner of a timeline's cursor. It has no clock: its owner calls `advance`. */
export class Player {
  readonly timeline: Timeline;
  readonly animation: Animation;
  readonly #listener: PlayerListener;
  readonly #settings: () => PlayerSettings;
  #playing: { readonly stopped: Promise<void>; stop(): void } | undefined;
  #shown: Promise<void> = Promise.resolve();
  #held: MoveInProgress | undefined;
  readonly #notifications: (() => void)[] = [];
  #restMs = 0;

  constructor(timeline: Timeline, listener: PlayerListener, settings: () => PlayerSettings) {
    this.timeline = timeline;
    this.animation = new Animation(timeline.position);
    this.#listener = listener;
    this.#settings = settings;
  }

  get paused(): boolean {
    return !this.#playing;
  }

  get ended(): boolean {
    return this.paused && this.timeline.cursor > 0 && this.#isAtEnd;
  }

  get needsTime(): boolean {
    return !this.paused || !this.animation.isIdle;
  }

  get finished(): Promise<void> {
    return this.#playing?.stopped ?? this.#shown;
  }

  /** The layer that is turning, by itself or under a finger. */
  get turn(): MoveInProgress | undefined {
    return this.#held ?? (this.#settings().animates ? this.animation.turn : undefined);
  }

  /** The move that is being shown, or at rest the next one. */
  get shownIndex(): number {
    return this.timeline.cursor - (this.animation.isIdle ? 0 : 1);
  }

  get #isAtEnd(): boolean {
    return this.timeline.cursor === this.timeline.length;
  }

  /** Moves the cursor by `count` either way, turning as it goes. */
  step(count: number, { source, animate = true, from }: MoveOptions): Promise<void> {
    const moves = this.#movesAhead(count);
    const handMs = (HAND_MOVE_MS as Partial<Record<Source, number>>)[source];
    const speedUp = Math.max(1, moves.length / MOST_MOVES_AT_NORMAL_SPEED);
    const msPerMove = (): number => (handMs ?? this.#moveMs()) / speedUp;
    const overlaps = source === 'device' && speedUp === 1;
    const wasPlaying = this.#stopPlaying();
    const isShown = animate && this.#settings().animates;
    if (moves.length > 0) {
      this.#moveCursor(count < 0, source, { moves, msPerMove, from, overlaps }, isShown);
    }
    if (wasPlaying && this.paused) this.#listener.onPlayback('pause');
    return this.#shown;
  }

  seek(index: number): void {
    const { timeline } = this;
    const before = timeline.cursor;
    timeline.cursor = index;
    this.skipAnimation();
    if (timeline.cursor !== before) this.#notify(() => this.#listener.onChange('seek'));
  }

  play(): void {
    if (this.#playing || this.timeline.length === 0) return;
    if (this.#isAtEnd) this.seek(0);
    let stop = (): void => undefined;
    this.#playing = { stopped: new Promise((resolve) => (stop = resolve)), stop };
    this.#restMs = 0;
    this.#listener.onPicture();
    this.#listener.onPlayback('play');
  }

  /** The turn that is under way still completes. */
  pause(): void {
    if (this.#stopPlaying()) this.#listener.onPlayback('pause');
  }

  /** Shows a layer where a drag has it. */
  hold(turn: MoveInProgress): void {
    this.pause();
    this.animation.jumpTo(this.timeline.position);
    this.#held = turn;
    this.#listener.onPicture();
  }

  /** Lets a dragged layer go back. */
  springBack(): void {
    const held = this.#held;
    this.#held = undefined;
    if (held && this.#settings().animates) {
      const run = { moves: [held.move], from: held.progress, springsBack: true };
      this.#shown = this.animation.enqueue({ ...run, msPerMove: () => HAND_MOVE_MS.pointer });
    }
    this.#listener.onPicture();
  }

  skipAnimation(): void {
    this.#held = undefined;
    this.animation.jumpTo(this.timeline.position);
    this.#listener.onPicture();
  }

  advance(elapsedMs: number): void {
    const spareMs = this.animation.advance(elapsedMs);
    if (!this.animation.isIdle) return;
    this.animation.jumpTo(this.timeline.position);
    if (this.#playing) this.#playOn(spareMs);
  }

  #playOn(spareMs: number): void {
    if (this.#isAtEnd && !this.#settings().loop) {
      this.pause();
      if (this.ended) this.#listener.onPlayback('ended');
    } else if (this.#isAtEnd || this.#restMs > 0) this.#rest(spareMs);
    else this.#playFor(spareMs);
  }

  /** Makes the moves that fit in the time, and starts the one that it runs out in. */
  #playFor(spareMs: number): void {
    const msPerMove = (): number =>
      this.paused ? Math.min(this.#moveMs(), MOVE_MS) : this.#moveMs();
    const usedMs = Math.min(spareMs, (MOST_MOVES_AT_ONCE - 1) * this.#moveMs());
    const due = Math.floor(usedMs / this.#moveMs()) + 1;
    // One move at a time lets a listener pause at any position. At high rates that is too slow.
    const stride = due > MOST_SINGLE_STEPS ? due : 1;
    for (let left = usedMs; this.#playing && !this.#isAtEnd && this.animation.isIdle;) {
      this.#moveCursor(false, 'playback', { moves: this.#movesAhead(stride), msPerMove }, true);
      left = this.animation.advance(left);
      if (left === 0) return;
    }
  }

  /** A loop rests on its last position, and again on its first. */
  #rest(elapsedMs: number): void {
    const length = LOOP_REST * this.#moveMs();
    this.#restMs += elapsedMs;
    if (this.#restMs >= length && this.#isAtEnd) this.seek(0);
    if (this.#restMs >= 2 * length) this.#restMs = 0;
  }

  #moveMs(): number {
    return MOVE_MS / this.#settings().rate;
  }

  #stopPlaying(): boolean {
    const playing = this.#playing;
    this.#playing = undefined;
    playing?.stop();
    return playing !== undefined;
  }

  /** The moves that take the cursor `count` steps on, or back if it is negative. */
  #movesAhead(count: number): unknown[] {
    const { timeline } = this;
    const { cursor, model } = timeline;
    if (count >= 0) return timeline.slice(cursor, cursor + count);
    return invertAll(model.syntax, timeline.slice(Math.max(0, cursor + count), cursor));
  }

  #moveCursor(backwards: boolean, source: Source, run: Run, isShown: boolean): void {
    const { timeline } = this;
    const { cursor, position } = timeline;
    const direction = backwards ? -1 : 1;
    timeline.cursor += direction * run.moves.length;
    const solves =
      timeline.position.isSolved &&
      !(position.isSolved && timeline.positionAt(timeline.cursor - direction).isSolved);
    this.#held = undefined;
    if (isShown) this.#shown = this.animation.enqueue(run);
    else this.animation.jumpTo(timeline.position);

    const listener = this.#listener;
    listener.onPicture();
    this.#notify(() => {
      run.moves.forEach((move, at) =>
        listener.onMove(move, backwards ? cursor - 1 - at : cursor + at, source),
      );
      listener.onChange(source);
      if (solves && this.timeline.position.isSolved) listener.onSolved(source);
    });
  }

  /** Re-entrancy: events raised inside a listener are queued, so that they fire in order. */
  #notify(notification: () => void): void {
    if (this.#notifications.push(notification) > 1) return;
    try {
      for (const queued of this.#notifications) queued();
    } finally {
      this.#notifications.length = 0;
    }
  }
}
