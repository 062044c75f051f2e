import { describe, expect, it } from 'vitest';
import { allowanceFor, bytesFor, plansFor } from './plans.js';

const allow = (megabytes, workers, changes) => ({
  ...allowanceFor(megabytes, workers),
  ...changes,
});
const outline = (allowance, brief = false) =>
  plansFor(allowance, brief).map(({ tier, workers, upTo }) => `${tier.name} ×${workers} ${upTo}`);

describe('plans', () => {
  it('refuse a maxMemory in which nothing fits', () => {
    expect(() => allowanceFor(40)).toThrow(expect.objectContaining({ code: 'out-of-memory' }));
  });

  it('never exceed maxMemory or workers', () => {
    for (let megabytes = 64; megabytes < 3000; megabytes *= 1.1) {
      for (const canShare of [true, false]) {
        for (const plan of plansFor(allow(megabytes, 6, { canShare }), false)) {
          expect(bytesFor(plan)).toBeLessThanOrEqual(megabytes * 1e6);
          expect(plan.workers).toBeLessThanOrEqual(6);
        }
      }
    }
  });

  it('take the fastest that fits, and then smaller ones', () => {
    expect(outline(allow(64, 4))[0]).toBe('optimal-30 ×1 generator');
    expect(outline(allow(200, 4))[0]).toBe('optimal-122 ×4 generator');
    expect(outline(allow(200, 4, { canShare: false }))[0]).toBe('optimal-122 ×1 generator');
    expect(outline(allow(600, 2))).toEqual([
      'optimal-486 ×2 generator',
      'optimal-122 ×2 generator',
      'optimal-30 ×2 generator',
      'optimal-30 ×1 generator',
    ]);
  });

  it('prefer many small tables to one large, when that is faster', () => {
    expect(outline(allow(1000, 8, { canShare: false }))[0]).toBe('optimal-122 ×6 generator');
  });

  it('do not generate the largest tier unasked, nor ask a host while one is cached', () => {
    expect(outline(allow(2000, 2, { isAsked: false })).slice(0, 4)).toEqual([
      'optimal-486 ×2 cache',
      'optimal-122 ×2 cache',
      'optimal-486 ×2 host',
      'optimal-122 ×2 generator',
    ]);
  });

  it('fetch only the smallest tier for a brief search', () => {
    const costly = outline(allow(2000, 2), true).filter((plan) => !plan.endsWith('cache'));
    expect(costly).toEqual(['optimal-30 ×2 generator', 'optimal-30 ×1 generator']);
  });
});
