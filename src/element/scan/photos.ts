/** Scanning from still pictures, for `scan()` and for the control. */

import { readHosting } from '../../api/hosting.js';
import { CubeError } from '../../core/errors.js';
import { scanPool, type ScanPool } from '../../scan/pool.js';
import type { FoundFace, ScannedFace, ScanResult } from '../../scan/types.js';
import { showPainted } from '../paint/commands.js';
import type { Commands } from '../state/commands.js';
import { viewsOf } from './pixels.js';

export function poolFor({ store }: Commands): Promise<ScanPool> {
  return scanPool(readHosting(store.preview().settings).workerUrl);
}

export const noFaceError = (): CubeError =>
  new CubeError('invalid-image', 'No face of this cube was found.');

async function findIn(
  pool: ScanPool,
  views: readonly ImageData[],
  size?: number,
): Promise<FoundFace | null> {
  for (const pixels of views) {
    const face = await pool.run('find', { pixels, size }, {});
    if (face) return face;
  }
  return null;
}

function commonestSize(faces: readonly (FoundFace | null)[]): number | undefined {
  const sizes = faces.flatMap((face) => face?.size ?? []);
  const countOf = (size: number): number => sizes.filter((other) => other === size).length;
  return sizes.toSorted((a, b) => countOf(b) - countOf(a)).at(0);
}

/**
 * Each photo's face, `null` if it shows none, or the reason why it cannot be read. Without
 * `knownSize`, the faces have the size that most of them seem to.
 */
export async function readPhotos(
  pool: ScanPool,
  photos: readonly ImageBitmapSource[],
  knownSize?: number,
): Promise<(FoundFace | CubeError | null)[]> {
  const read: { views: ImageData[]; face: FoundFace | null; error?: CubeError }[] = [];
  // One at a time, since a decoded photo may take hundreds of megabytes.
  for (const photo of photos) {
    const views = await viewsOf(photo).catch((error: unknown) => error as CubeError);
    if (views instanceof CubeError) read.push({ views: [], face: null, error: views });
    else read.push({ views, face: await findIn(pool, views, knownSize) });
  }
  const size = commonestSize(read.map(({ face }) => face));
  return Promise.all(
    read.map(
      async ({ views, face, error }) =>
        error ?? (face?.size === size ? face : findIn(pool, views, size)),
    ),
  );
}

async function resolvePhotos(commands: Commands, pictures: unknown): Promise<ScanResult> {
  const photos = Array.from((pictures ?? []) as ArrayLike<ImageBitmapSource>);
  if (photos.length !== 6) {
    throw new CubeError('invalid-image', `A scan needs six pictures, not ${photos.length}.`);
  }
  const pool = await poolFor(commands);
  const faces = (await readPhotos(pool, photos)).map((face, index): ScannedFace => {
    if (face && !(face instanceof CubeError)) return face;
    const { code, message, cause } = face ?? noFaceError();
    throw new CubeError(code, `Picture ${index + 1}: ${message}`, { cause });
  });
  return pool.run('resolve', faces, {});
}

/** The element's `scan()`. It takes effect in its turn, as a load does. */
export async function scan(commands: Commands, pictures: unknown): Promise<ScanResult> {
  const result = resolvePhotos(commands, pictures);
  await showPainted(commands, result, 'script');
  return result;
}
