export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** Pictures side by side in one buffer, each with its distance from the left and the bottom. */
export interface Atlas<Picture> extends Size {
  readonly placements: readonly (readonly [picture: Picture, left: number, bottom: number])[];
}

/** Shelf packing: fills rows, in as many atlases as it takes. A larger picture gets its own. */
export function* packAtlases<Picture extends Size>(
  pictures: readonly Picture[],
  side: number,
): Generator<Atlas<Picture>> {
  let placements: [Picture, number, number][] = [];
  let [left, bottom, columns, rows] = [0, 0, 0, 0];
  for (const picture of pictures) {
    if (left + picture.columns > side) [left, bottom] = [0, rows];
    if (bottom + picture.rows > side && placements.length > 0) {
      yield { placements, columns, rows };
      placements = [];
      left = bottom = columns = rows = 0;
    }
    placements.push([picture, left, bottom]);
    left += picture.columns;
    columns = Math.max(columns, left);
    rows = Math.max(rows, bottom + picture.rows);
  }
  yield { placements, columns, rows };
}
