import { invalidOption } from '../../core/options.js';
import { normalized, type Quaternion } from '../../geometry/pose.js';

export function readAttitude(value: unknown): Quaternion | undefined {
  if (value == null) return undefined;
  const parts = typeof value === 'object' ? Array.from(value as ArrayLike<number>) : [];
  const length = parts.length === 4 && parts.every(Number.isFinite) ? Math.hypot(...parts) : 0;
  if (length > 0 && length < Infinity) return normalized(parts);
  throw invalidOption('attitude', value, 'a quaternion [x, y, z, w], or null');
}
