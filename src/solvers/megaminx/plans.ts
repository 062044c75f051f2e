/**
 * A chain of subgroups. Each link solves the pieces that only its first face can still move,
 * after which that face never turns again.
 */

/** Pieces, each named by its faces, as in `U-F U-F-R`; or `FLIPS`. */
export type Group = string;

/** Which edges are flipped, in the sense that the last two faces can never mend. */
export const FLIPS = 'flips';

export interface Plan {
  /** What may turn. `R:U` is U between R and R'. */
  readonly faces: readonly string[];
  /** Each pair has a table of how many moves it needs. Solving all pairs finishes the link. */
  readonly pairs: readonly (readonly [Group, Group])[];
}

/** The faces, in the order that they stop turning. */
export const RETIREMENTS = ['D', 'B', 'DL', 'DR', 'FL', 'FR', 'BL', 'BR', 'L', 'F', 'R', 'U'];

function facesFrom(face: string): string[] {
  return RETIREMENTS.slice(RETIREMENTS.indexOf(face));
}

/** A face beside two retired ones leaves two edges and the corner between them. */
function threePieces(face: string, a: string, b: string): Plan {
  return { faces: facesFrom(face), pairs: [[`${face}-${a} ${face}-${b}`, `${face}-${a}-${b}`]] };
}

/** A face beside three retired ones leaves three edges and the two corners between them. */
function fivePieces(face: string, a: string, b: string, c: string): Plan {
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

/** From twelve faces down to two. The first link retires three. */
export const TRUNK: readonly Plan[] = [
  {
    faces: RETIREMENTS,
    pairs: [
      ['D-B D-DL', 'D-B-DL'],
      ['D-B B-DL', 'D-B-DL'],
    ],
  },
  threePieces('DR', 'D', 'B'),
  threePieces('FL', 'D', 'DL'),
  fivePieces('FR', 'FL', 'D', 'DR'),
  threePieces('BL', 'B', 'DL'),
  fivePieces('BR', 'BL', 'B', 'DR'),
  fivePieces('L', 'BL', 'DL', 'FL'),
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

/** Takes no time: first all of R but the slot at its front, then that slot with the top. */
export const QUICK_ENDING: readonly Plan[] = [
  { faces: ['R', 'U'], pairs: [['R-FR R-DR R-BR', 'R-FR-DR R-BR-DR']] },
  {
    faces: ['R:U', 'U'],
    pairs: [
      ['U-F U-L U-BL U-BR', 'U-F-L U-L-BL'],
      ['U-BL-BR U-R-BR U-R-F', 'R-F'],
    ],
  },
];

/** Solves both faces at once, in fewer moves but with millions of tries. */
export const SHORT_ENDING: readonly Plan[] = [
  {
    faces: ['R', 'U'],
    pairs: [
      ['U-F U-L U-BL U-BR', 'U-F-L U-L-BL'],
      ['R-F R-FR R-DR R-BR', 'R-F-FR R-FR-DR'],
      ['U-BL-BR R-BR-DR U-R-F', 'U-R U-L'],
    ],
  },
];

export const PLANS: readonly Plan[] = [...TRUNK, ...QUICK_ENDING, ...SHORT_ENDING];
