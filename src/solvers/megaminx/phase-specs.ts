/**
 * The chain of subgroups. Each phase solves the pieces that only its first face can still move,
 * after which that face never turns again.
 */

/** Pieces, each named by its faces, as in `U-F U-F-R`; or `FLIPS`. */
export type PieceSet = string;

/** The orientation of the edges, which turns of the last two faces cannot change. */
export const FLIPS = 'flips';

export interface PhaseSpec {
  /** What may turn. `R:U` is the conjugate R U R'. */
  readonly faces: readonly string[];
  /** Each pair has a pruning table. The phase is done when all pairs are solved. */
  readonly pairs: readonly (readonly [PieceSet, PieceSet])[];
}

/** The faces, in the order that they stop turning. */
export const FACE_ORDER = ['D', 'B', 'DL', 'DR', 'FL', 'FR', 'BL', 'BR', 'L', 'F', 'R', 'U'];

function facesFrom(face: string): string[] {
  return FACE_ORDER.slice(FACE_ORDER.indexOf(face));
}

/** The phase for a face beside two finished ones: two edges and the corner between them. */
function threePiecePhase(face: string, a: string, b: string): PhaseSpec {
  return { faces: facesFrom(face), pairs: [[`${face}-${a} ${face}-${b}`, `${face}-${a}-${b}`]] };
}

/** The phase for a face beside three finished ones: three edges and the two corners between. */
function fivePiecePhase(face: string, a: string, b: string, c: string): PhaseSpec {
  const [left, middle, right] = [a, b, c].map((other) => `${face}-${other}`);
  const [leftCorner, rightCorner] = [`${left}-${b}`, `${right}-${b}`];
  return {
    faces: facesFrom(face),
    pairs: [
      [`${left} ${middle}`, leftCorner],
      [`${middle} ${right}`, rightCorner],
      [`${left} ${right}`, leftCorner],
      [`${leftCorner} ${rightCorner}`, right],
    ],
  };
}

/** From twelve faces down to two. The first phase finishes three faces. */
export const MAIN_PHASES: readonly PhaseSpec[] = [
  {
    faces: FACE_ORDER,
    pairs: [
      ['D-B D-DL', 'D-B-DL'],
      ['D-B B-DL', 'D-B-DL'],
    ],
  },
  threePiecePhase('DR', 'D', 'B'),
  threePiecePhase('FL', 'D', 'DL'),
  fivePiecePhase('FR', 'FL', 'D', 'DR'),
  threePiecePhase('BL', 'B', 'DL'),
  fivePiecePhase('BR', 'BL', 'B', 'DR'),
  fivePiecePhase('L', 'BL', 'DL', 'FL'),
  {
    faces: facesFrom('F'),
    pairs: [
      ['F-L F-FL F-FR', 'F-L-FL'],
      ['F-L F-FL F-FR', 'F-FL-FR'],
      [FLIPS, 'F-L-FL'],
      [FLIPS, 'F-FL-FR'],
    ],
  },
];

/** Solves the last two faces quickly: all of R but its front slot, then that slot with U. */
export const FAST_FINAL_PHASES: readonly PhaseSpec[] = [
  { faces: ['R', 'U'], pairs: [['R-FR R-DR R-BR', 'R-FR-DR R-BR-DR']] },
  {
    faces: ['R:U', 'U'],
    pairs: [
      ['U-F U-L U-BL U-BR', 'U-F-L U-L-BL'],
      ['U-BL-BR U-R-BR U-R-F', 'R-F'],
    ],
  },
];

/** Solves the last two faces at once, in fewer moves but with millions of nodes. */
export const SHORT_FINAL_PHASES: readonly PhaseSpec[] = [
  {
    faces: ['R', 'U'],
    pairs: [
      ['U-F U-L U-BL U-BR', 'U-F-L U-L-BL'],
      ['R-F R-FR R-DR R-BR', 'R-F-FR R-FR-DR'],
      ['U-BL-BR R-BR-DR U-R-F', 'U-R U-L'],
    ],
  },
];

export const PHASE_SPECS: readonly PhaseSpec[] = [
  ...MAIN_PHASES,
  ...FAST_FINAL_PHASES,
  ...SHORT_FINAL_PHASES,
];
