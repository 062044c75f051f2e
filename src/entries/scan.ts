export { findFace, type FindFaceOptions } from '../scan/find-face.js';
export { resolveScan, type ResolveScanOptions } from '../scan/resolve-scan.js';
export type { FoundFace, ScannedFace, ScanResult } from '../scan/types.js';
