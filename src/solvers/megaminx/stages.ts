import { mechanism } from '../../puzzles/megaminx/pieces.js';
import type { CutMove } from '../../puzzles/shared/cut/design.js';
import { mergeMoves } from '../../puzzles/shared/cut/syntax.js';
import type { Descent } from './beam.js';
import { TRUNK } from './plans.js';

export interface Part {
  readonly name: string;
  readonly description: string;
  readonly moves: readonly CutMove[];
}

const FACE_NAMES = mechanism.design.faces.map(({ face }) => face);
const LAST_FACES = ['R', 'U'];

/** The quick ending's first turn of R can combine with the one before it. */
function merged(moves: readonly CutMove[]): CutMove[] {
  const kept: CutMove[] = [];
  for (const move of moves) {
    const last = kept.pop();
    kept.push(...(last ? (mergeMoves(last, move) ?? [last, move]) : [move]));
  }
  return kept;
}

/** A finished descent's stages, with each face named as the puzzle was held to begin with. */
export function partsOf({ orientation, links }: Descent): Part[] {
  const asHeld = (face: string): string =>
    FACE_NAMES[orientation.faces.indexOf(FACE_NAMES.indexOf(face))];
  const listed = (faces: readonly string[]): string =>
    faces
      .map(asHeld)
      .join(', ')
      .replace(/, (?=\w+$)/, ' and ');
  const held = (moves: readonly CutMove[]): CutMove[] =>
    moves.map(({ turn, amount }) => ({
      turn: mechanism.turnsNamed([asHeld(turn.name)])[0],
      amount,
    }));

  const trunk = TRUNK.map(({ faces }, link): Part => {
    const left = TRUNK.at(link + 1)?.faces ?? LAST_FACES;
    const retired = listed(faces.slice(0, -left.length));
    return {
      name: `Down to ${left.length} faces`,
      description: `Solve whatever would need ${retired} to turn again.`,
      moves: held(links[link]),
    };
  });
  const ending = {
    name: 'Last two faces',
    description: `Finish with turns of ${listed(LAST_FACES)}.`,
    moves: held(merged(links.slice(TRUNK.length).flat())),
  };
  return [...trunk, ending];
}
