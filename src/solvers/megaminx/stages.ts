/** Turns the beam search's result into the named stages of a solution. */

import { mechanism } from '../../puzzles/megaminx/pieces.js';
import type { CutMove } from '../../puzzles/shared/cut/design.js';
import { mergeMoves } from '../../puzzles/shared/cut/syntax.js';
import { captionOf, type Caption } from '../shared/stage.js';
import type { Candidate } from './beam-search.js';
import { messages } from './messages.js';
import { MAIN_PHASES } from './phase-specs.js';

export interface MegaminxStage extends Caption {
  readonly moves: readonly CutMove[];
}

const FACE_NAMES = mechanism.design.faces.map(({ face }) => face);
const LAST_FACES = ['R', 'U'];

/** Merges neighbouring turns of one face, which can meet between the fast final phases. */
function merged(moves: readonly CutMove[]): CutMove[] {
  const kept: CutMove[] = [];
  for (const move of moves) {
    const last = kept.pop();
    kept.push(...(last ? (mergeMoves(last, move) ?? [last, move]) : [move]));
  }
  return kept;
}

/** A complete candidate's stages, with each face named as the puzzle was held to begin with. */
export function stagesOf({ orientation, phases }: Candidate): MegaminxStage[] {
  const asHeld = (face: string): string =>
    FACE_NAMES[orientation.faces.indexOf(FACE_NAMES.indexOf(face))];
  const held = (moves: readonly CutMove[]): CutMove[] =>
    moves.map(({ layer, amount }) => ({
      layer: mechanism.layersNamed([asHeld(layer.name)])[0],
      amount,
    }));

  const mainStages = MAIN_PHASES.map(({ faces }, phase): MegaminxStage => {
    const remaining = MAIN_PHASES.at(phase + 1)?.faces ?? LAST_FACES;
    const finished = faces.slice(0, -remaining.length).map(asHeld);
    return {
      ...captionOf(messages, 'megaminx.fewer-faces', { count: remaining.length, faces: finished }),
      moves: held(phases[phase]),
    };
  });
  const lastStage = {
    ...captionOf(messages, 'megaminx.last-faces', { faces: LAST_FACES.map(asHeld) }),
    moves: held(merged(phases.slice(MAIN_PHASES.length).flat())),
  };
  return [...mainStages, lastStage];
}
