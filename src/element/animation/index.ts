import { runCall, type CallControls } from '../../api/call.js';
import { tooLarge } from '../../core/limits.js';
import { readChoice, readNumber } from '../../core/options.js';
import { warnOfUnknownOptions } from '../../core/unknown-options.js';
import { readWidth } from '../../render/svg/write-svg.js';
import { LazyModule } from '../../util/lazy.js';
import { Bitmap } from '../io/rasterise.js';
import type { Encoder, Recording } from './encoder.js';
import { Film, type FilmSource } from './film.js';

export interface AnimationOptions {
  /** A GIF if left out. */
  readonly type?: 'image/gif' | 'video/webm' | 'video/mp4';
  /** In pixels; 300 if left out. A video's is rounded up to an even number. */
  readonly width?: number;
  /** Frames a second. A GIF has 20 if it is left out, and at most 50; a video 30, and at most 120. */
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
/** Browsers slow down a GIF whose frames are shorter than 20 ms. */
const GIF = { usualFps: 20, mostFps: 50, block: 1 };
/** Video stores colour for blocks of 2×2 pixels, so its sides must be even. */
const VIDEO = { usualFps: 30, mostFps: 120, block: 2 };
type Format = typeof GIF;
const WIDEST = 2048;
const MOST_FRAMES = 5000;
/** Frames times the square of the width. The file is held in memory, and grows with this. */
const MOST_PIXELS = 1e9;

const gifModule = new LazyModule('The GIF encoder', () => import('./gif.js'));
const videoModule = new LazyModule('The video encoder', () => import('./video.js'));

function readFps(value: unknown, { usualFps, mostFps }: Format): number {
  const accepts = (fps: number): boolean => fps >= 1 && fps <= mostFps;
  return readNumber('fps', value, { expected: `from 1 to ${mostFps}`, accepts }) ?? usualFps;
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
  const format = type === 'image/gif' ? GIF : VIDEO;
  const { block } = format;
  const width = Math.ceil(readWidth(options.width) / block) * block;
  if (width > WIDEST) throw tooLarge(`An animation ${width} pixels wide is too large`, WIDEST);
  const film = new Film(source, readFps(options.fps, format));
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
