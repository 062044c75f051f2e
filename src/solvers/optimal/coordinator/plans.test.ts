import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { budgetFor, bytesFor, plansFor } from './plans.js';

const budgetWith = (megabytes, workers, changes) => ({
  ...budgetFor(megabytes, workers),
  ...changes,
});
const outline = (budget, isShortSearch = false, tablesUrl = undefined) =>
  plansFor(budget, isShortSearch, tablesUrl).map(
    ({ tier, workerCount, upTo }) => `${tier.name} ×${workerCount} ${upTo}`,
  );

describe('plans', () => {
  it('refuse a maxMemory in which nothing fits', () => {
    expect(() => budgetFor(40)).toThrow(expect.objectContaining({ code: 'out-of-memory' }));
  });

  it('never exceed maxMemory or workers', () => {
    for (let megabytes = 64; megabytes < 3000; megabytes *= 1.1) {
      for (const canShareMemory of [true, false]) {
        for (const plan of plansFor(budgetWith(megabytes, 6, { canShareMemory }), false)) {
          expect(bytesFor(plan)).toBeLessThanOrEqual(megabytes * 1e6);
          expect(plan.workerCount).toBeLessThanOrEqual(6);
        }
      }
    }
  });

  it('take the fastest that fits, and then smaller ones', () => {
    expect(outline(budgetWith(64, 4))[0]).toBe('optimal-30 ×1 generator');
    expect(outline(budgetWith(200, 4))[0]).toBe('optimal-122 ×4 generator');
    expect(outline(budgetWith(200, 4, { canShareMemory: false }))[0]).toBe(
      'optimal-122 ×1 generator',
    );
    expect(outline(budgetWith(600, 2))).toEqual([
      'optimal-486 ×2 generator',
      'optimal-122 ×2 generator',
      'optimal-30 ×2 generator',
      'optimal-30 ×1 generator',
    ]);
  });

  it('prefer many small tables to one large, when that is faster', () => {
    expect(outline(budgetWith(1000, 8, { canShareMemory: false }))[0]).toBe(
      'optimal-122 ×6 generator',
    );
  });

  it('neither generate nor fetch the largest tier without maxMemory', () => {
    const budget = budgetWith(2000, 2, { hasMemoryLimit: false });
    const usual = ['optimal-486 ×2 cache', 'optimal-122 ×2 generator'];
    expect(outline(budget, false, 'https://cdn.example/').slice(0, 2)).toEqual(usual);
    expect(outline(budget, false, 'file:///').slice(0, 3)).toEqual([
      'optimal-486 ×2 host',
      ...usual,
    ]);
  });

  it('keep by default to an eighth of a container’s memory, and to a gigabyte', () => {
    onTestFinished(() => vi.restoreAllMocks());
    vi.spyOn(process.getBuiltinModule('node:os'), 'totalmem').mockReturnValue(64e9);
    const limit = vi.spyOn(process, 'constrainedMemory').mockReturnValue(0);
    expect(budgetFor().maxBytes).toBe(1e9);
    limit.mockReturnValue(800e6);
    expect(budgetFor().maxBytes).toBe(100e6);
  });

  it('fetch only the smallest tier for a short search', () => {
    const costly = outline(budgetWith(2000, 2), true).filter((plan) => !plan.endsWith('cache'));
    expect(costly).toEqual(['optimal-30 ×2 generator', 'optimal-30 ×1 generator']);
  });
});
