import { once } from '../../util/once.js';

/** jsdom has no media queries. */
const query = once(() => (window as Partial<Window>).matchMedia?.('(prefers-reduced-motion)'));

export function prefersReducedMotion(): boolean {
  return query()?.matches ?? false;
}
