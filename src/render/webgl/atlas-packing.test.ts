import fc from 'fast-check';
import { expect, it } from 'vitest';
import { packAtlases } from './atlas-packing.js';

it('places every picture once, inside its atlas and clear of the others', () => {
  const length = fc.integer({ min: 1, max: 120 });
  const pictures = fc.array(fc.record({ columns: length, rows: length }), {
    minLength: 1,
    maxLength: 30,
  });
  fc.assert(
    fc.property(pictures, (all) => {
      const atlases = [...packAtlases(all, 100)];
      expect(atlases.flatMap(({ placements }) => placements.map(([picture]) => picture))).toEqual(
        all,
      );
      for (const { placements, columns, rows } of atlases) {
        const boxes = placements.map(([picture, x, y]) => [
          x,
          y,
          x + picture.columns,
          y + picture.rows,
        ]);
        expect(boxes.filter((box) => box[2] > columns || box[3] > rows)).toEqual([]);
        const overlaps = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
        expect(boxes.filter((a, at) => boxes.slice(0, at).some((b) => overlaps(a, b)))).toEqual([]);
      }
    }),
    { seed: 1 },
  );
});
