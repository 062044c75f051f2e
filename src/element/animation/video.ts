import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
  type VideoCodec,
} from 'mediabunny';
import { CubeError } from '../../core/errors.js';
import type { Encoder, Recording } from './encoder.js';

/** The codecs that most players know come first. */
const CODECS: Readonly<Record<'video/mp4' | 'video/webm', VideoCodec[]>> = {
  'video/mp4': ['avc', 'vp9', 'av1'],
  'video/webm': ['vp9', 'vp8', 'av1'],
};

/** Bits a second for each pixel, times the root of the frame rate. Sharp edges in motion need many. */
const BITS_PER_PIXEL = 3;
/** A small picture has as many edges as a large one. */
const LEAST_BITRATE = 1e6;

export async function createVideoEncoder(
  { film, width, context, draw }: Recording,
  type: keyof typeof CODECS,
): Promise<Encoder> {
  await draw(0, width);
  const { canvas } = context;
  const bitrate = Math.ceil(BITS_PER_PIXEL * Math.sqrt(film.fps) * width * canvas.height);
  const quality = new Quality({ bitrate: Math.max(bitrate, LEAST_BITRATE) });
  const codec = await getFirstEncodableVideoCodec(CODECS[type], {
    width,
    height: canvas.height,
    quality,
  });
  if (!codec) {
    throw new CubeError(
      'unsupported',
      `This browser cannot encode ${type} at this size. Use image/gif.`,
    );
  }
  const format = type === 'video/mp4' ? new Mp4OutputFormat() : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, quality });
  output.addVideoTrack(source);
  await output.start();
  const secondsOf = (frame: number): number => film.timeOf(frame) / 1000;
  return {
    add: (frame) => source.add(secondsOf(frame), secondsOf(frame + 1) - secondsOf(frame)),
    async finish() {
      await output.finalize();
      return output.target.buffer as ArrayBuffer;
    },
    cancel: () => output.cancel(),
  };
}
