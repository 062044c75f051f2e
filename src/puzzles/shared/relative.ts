import { faceSetsOf } from '../../core/piece-names.js';
import { modelOf, type Position } from '../../core/puzzle.js';
import { homesOf } from './goal.js';

/**
 * The position's colours, with each piece renamed after its place in `target`. Whatever solves that
 * takes the position to the target. Centres that look alike have no place of their own, and keep
 * their colours. `undefined` if the two have different pieces.
 */
export function relativeColors(position: Position, target: Position): Uint8Array | undefined {
  const model = modelOf(position);
  const [colors, solved] = [position, model.solved()].map((each) => model.shape.colors(each));
  const faceSets = faceSetsOf(model);
  const isAlike = (place: number): boolean =>
    (model.size ?? 0) > 3 && faceSets[place] === 1 << solved[place];
  const places = new Int32Array(colors.length).fill(-1);
  homesOf(target).forEach((home, place) => (places[home] = place));
  const renamed = colors.slice();
  for (const [place, home] of homesOf(position).entries()) {
    if (isAlike(place)) continue;
    if (!(places[home] >= 0)) return undefined;
    renamed[place] = solved[places[home]];
    places[home] = -1;
  }
  return renamed;
}
