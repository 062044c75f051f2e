export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** Pictures side by side in one buffer, each with its distance from the left and the bottom. */
export interface Sheet<Picture> extends Size {
  readonly places: readonly (readonly [picture: Picture, left: number, bottom: number])[];
}

/** Lays pictures out in rows, on as many sheets as it takes. A larger one gets a sheet to itself. */
export function* shelve<Picture extends Size>(
  pictures: readonly Picture[],
  side: number,
): Generator<Sheet<Picture>> {
  let places: [Picture, number, number][] = [];
  let [left, bottom, columns, rows] = [0, 0, 0, 0];
  for (const picture of pictures) {
    if (left + picture.columns > side) [left, bottom] = [0, rows];
    if (bottom + picture.rows > side && places.length > 0) {
      yield { places, columns, rows };
      places = [];
      left = bottom = columns = rows = 0;
    }
    places.push([picture, left, bottom]);
    left += picture.columns;
    columns = Math.max(columns, left);
    rows = Math.max(rows, bottom + picture.rows);
  }
  yield { places, columns, rows };
}
