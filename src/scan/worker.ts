import type { Program } from '../workers/protocol.js';
import { findFace, readGuideSquare } from './find-face.js';
import { resolveScan } from './resolve-scan.js';
import type { Pixels, ScannedFace } from './types.js';

const tasks = {
  find: ({ pixels, size }: { pixels: Pixels; size?: number }) =>
    Promise.resolve(findFace(pixels, { size })),
  readGuide: ({ pixels, size }: { pixels: Pixels; size: number }) =>
    Promise.resolve(readGuideSquare(pixels, size)),
  resolve: (faces: readonly ScannedFace[]) => Promise.resolve(resolveScan(faces)),
} satisfies Program;

export type ScanTasks = typeof tasks;
export default tasks;
