import { runCall, type CallControls } from '../../api/call.js';
import { tooLarge } from '../../core/limits.js';
import { readChoice, readNumber, type NumberRule } from '../../core/options.js';
import { warnOfUnknownOptions } from '../../core/unknown-options.js';
import { readWidth } from '../../render/svg/to-svg.js';
import { LazyModule } from '../../util/lazy.js';
import { Bitmap } from '../io/rasterise.js';
import type { Encoder, Recording } from './encoder.js';
import { Film, type FilmSource } from './film.js';

export interface AnimationOptions {
  /** A GIF if left out. */
  readonly type?: 'image/gif' | 'video/webm' | 'video/mp4';
  /** In pixels; 300 if left out. A video's is rounded up to an even number. */
  readonly width?: number;
  /** Frames a second; 25 if left out. At most 50 for a GIF, and 120 for a video. */
  readonly fps?: number;
  readonly signal?: AbortSignal;
  /** Called after each frame. `fraction` ends at 1. */
  readonly onProgress?: (progress: AnimationProgress) => void;
}

export interface AnimationProgress {
  readonly fraction: number;
}

type AnimationType = NonNullable<AnimationOptions['type']>;
type Controls = Required<CallControls<AnimationProgress>>;

const TYPES = ['image/gif', 'video/webm', 'video/mp4'] as const;
const DEFAULT_FPS = 25;
const WIDEST = 2048;
const MOST_FRAMES = 5000;
/** Frames times the square of the width. The file is held in memory, and grows with this. */
const MOST_PIXELS = 1e9;

const gifModule = new LazyModule('The GIF encoder', () => import('./gif.js'));
const videoModule = new LazyModule('The video encoder', () => import('./video.js'));

/** Browsers slow down a GIF whose frames are shorter than 20 ms. */
function fpsRule(type: AnimationType): NumberRule {
  const most = type === 'image/gif' ? 50 : 120;
  return { expected: `from 1 to ${most}`, accepts: (fps) => fps >= 1 && fps <= most };
}

/** Unlike a timer, a message is not throttled in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

async function createEncoder(recording: Recording, type: AnimationType): Promise<Encoder> {
  if (type === 'image/gif') return (await gifModule.load()).createGifEncoder(recording);
  return (await videoModule.load()).createVideoEncoder(recording, type);
}

async function encode(
  recording: Recording,
  type: AnimationType,
  { onProgress }: Controls,
): Promise<Blob> {
  const { film, width, draw } = recording;
  const encoder = await createEncoder(recording, type);
  try {
    for (let frame = 0; frame < film.length; frame++) {
      await draw(frame, width);
      await encoder.add(frame);
      onProgress({ fraction: (frame + 1) / film.length });
    }
  } catch (error) {
    await encoder.cancel?.();
    throw error;
  }
  return new Blob([await encoder.finish()], { type });
}

export function record(source: FilmSource, options: AnimationOptions): Promise<Blob> {
  warnOfUnknownOptions(options, ['type', 'width', 'fps', 'signal', 'onProgress']);
  const type = readChoice('type', options.type, TYPES);
  // Video stores colour for blocks of 2×2 pixels.
  const block = type === 'image/gif' ? 1 : 2;
  const width = Math.ceil(readWidth(options.width) / block) * block;
  if (width > WIDEST) throw tooLarge(`An animation ${width} pixels wide is too large`, WIDEST);
  const film = new Film(source, readNumber('fps', options.fps, fpsRule(type)) ?? DEFAULT_FPS);
  const mostFrames = Math.min(MOST_FRAMES, Math.floor(MOST_PIXELS / width ** 2));
  if (film.length > mostFrames) {
    throw tooLarge(`${film.length} frames are too many at this width`, mostFrames);
  }

  return runCall(options, async (controls: Controls) => {
    const bitmap = new Bitmap(source.look.settings.view, 'white');
    async function draw(frame: number, frameWidth: number): Promise<void> {
      await nextTask();
      controls.signal.throwIfAborted();
      bitmap.draw(film.sceneAt(frame), frameWidth, block);
      await nextTask();
    }
    try {
      return await encode({ film, width, context: bitmap.context, draw }, type, controls);
    } finally {
      bitmap.dispose();
    }
  });
}
