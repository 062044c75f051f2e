import type { ScanPool } from '../../scan/pool.js';
import { sideOf, Steadiness } from '../../scan/steadiness.js';
import type { FoundFace, ScannedFace } from '../../scan/types.js';
import { CameraError, isFrontCamera, openCamera } from './camera.js';
import type { TakenFaces } from './faces.js';
import { PixelReader } from './pixels.js';

/** One frame, and what was found in it. */
export interface Sighting {
  readonly pixels: ImageData;
  readonly face: FoundFace | null;
  /** What keeps the face from being taken. */
  readonly hint?: 'scan.hold' | 'scan.closer' | 'scan.seen';
}

/** The pause between frames, which spares a phone's battery. */
const FRAME_GAP_MS = 60;
/** Of the picture's shorter side. Anything smaller is more likely part of the room. */
const MIN_SIDE = 0.25;

/** One run of the camera: it shows the picture, and watches for a face that is steady and new. */
export class Viewfinder {
  /** `undefined` until the first frame. */
  sighting: Sighting | undefined;
  isMirrored = false;
  readonly #faces: TakenFaces;
  readonly #stopper = new AbortController();

  constructor(faces: TakenFaces) {
    this.#faces = faces;
  }

  get isStopped(): boolean {
    return this.#stopper.signal.aborted;
  }

  stop(): void {
    this.#stopper.abort();
  }

  /** Calls `onFrame` for each frame until it is stopped, with a face if one should be taken. */
  async run(
    video: HTMLVideoElement,
    loading: Promise<ScanPool>,
    onFrame: (steady?: ScannedFace) => void,
  ): Promise<void> {
    const { signal } = this.#stopper;
    const view = video.ownerDocument.defaultView ?? window;
    const [stream, pool] = await Promise.all([openCamera(view, signal), loading]);
    signal.throwIfAborted();
    this.isMirrored = isFrontCamera(stream);
    Object.assign(video, { muted: true, srcObject: stream });
    await video.play().catch((cause: unknown) => {
      throw new CameraError('scan.failed', cause);
    });
    const reader = new PixelReader();
    const steadiness = new Steadiness();
    while (stream.active) {
      const pixels = reader.read(video, video.videoWidth, video.videoHeight);
      const face = await pool.run('find', { pixels, size: this.#faces.size }, { signal });
      const hint = face ? this.#hintFor(face, pixels) : undefined;
      this.sighting = { pixels, face, hint };
      onFrame(steadiness.see(hint === 'scan.hold' ? face : null, performance.now()));
      await new Promise((resolve) => setTimeout(resolve, FRAME_GAP_MS));
    }
    throw new CameraError('scan.failed');
  }

  #hintFor(face: FoundFace, { width, height }: ImageData): Sighting['hint'] {
    if (this.#faces.target < 0) return undefined;
    if (!this.#faces.isNew(face)) return 'scan.seen';
    return sideOf(face) < MIN_SIDE * Math.min(width, height) ? 'scan.closer' : 'scan.hold';
  }
}
