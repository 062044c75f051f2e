import { once } from '../../util/once.js';

const query = once(() => matchMedia('(prefers-reduced-motion: reduce)'));

export function prefersReducedMotion(): boolean {
  return query().matches;
}
