import { describe, expect, it } from 'vitest';
import cases from '../../../test/cases/notation.json';
import { Cube } from './index.js';

describe('moves as people write them', () => {
  it.each(cases)('reads $input on size $size', ({ size, input, means, warns, code, notation }) => {
    const warnings = [];
    const read = () =>
      Cube.solved(size).apply(input, { notation, onWarning: (each) => warnings.push(each) });
    if (code) {
      expect(read).toThrow(expect.objectContaining({ name: 'CubeError', code }));
      return;
    }
    expect(String(read())).toBe(String(Cube.solved(size).apply(means)));
    expect(warnings.length > 0).toBe(warns ?? false);
  });
});
