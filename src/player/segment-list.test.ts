import fc from 'fast-check';
import { expect, it } from 'vitest';
import { range } from '../util/numbers.js';
import { SegmentList } from './segment-list.js';

it('agrees with a plain array after any replacements, and leaves earlier lists alone', () => {
  const edits = fc.array(fc.tuple(fc.nat(2), fc.nat(5)), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(edits, fc.nat(40), fc.nat(40), (edits, from, to) => {
      const versions = [[new SegmentList(), []]];
      for (const [id, [back, count]] of edits.entries()) {
        const [list, plain] = versions.at(-1);
        const start = Math.max(0, plain.length - back);
        const moves = range(count).map((at) => `${id}.${at}`);
        versions.push([list.replacedFrom(start, { moves }), [...plain.slice(0, start), ...moves]]);
      }
      for (const [list, plain] of versions) {
        expect(list.slice(from, to)).toEqual(plain.slice(from, to));
        const whole = list.segmentsAfter().flatMap((it) => it.moves.slice(0, it.end - it.start));
        expect([list.length, whole]).toEqual([plain.length, plain]);
        const segment = list.segmentAt(from);
        expect(segment?.moves[from - segment.start]).toBe(plain[from]);
        expect(list.segmentAt(-1)).toBeUndefined();
      }
    }),
    { seed: 5, numRuns: 40 },
  );
});
