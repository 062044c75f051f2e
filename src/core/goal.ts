export const HOLDS = ['fixed', 'any'] as const;
/** `any` tries every way of holding the puzzle. */
export type Hold = (typeof HOLDS)[number];

/** A piece's orientation is judged by its sticker on the first of these faces that it has. */
export const REFERENCE_FACES = ['U', 'D', 'F', 'B'];

export interface MatchOptions {
  readonly hold?: Hold | null;
  /** Whether a last turn of U may still be needed. */
  readonly auf?: boolean;
}

/** A goal as piece lists. Later lists win, and each list's `oriented` pieces are alike. */
export interface GoalDefinition {
  readonly lists: readonly string[];
  /** Moves after which the lists hold: a daisy is a cross, but for four half turns. */
  readonly finish?: string;
}

/** What a puzzle with named pieces must say for goals to work on it. */
export interface GoalRules<Move = unknown> {
  /** The moves to every way of holding it, starting with none. */
  rotations(): readonly (readonly Move[])[];
  /**
   * Piece lists that say which colour belongs on which face, once they are solved in some colours.
   * Face turns never disturb the last. An empty list leaves each colour its own face.
   */
  anchors(goal: GoalDefinition): readonly string[];
  stage?(name: string): GoalDefinition | undefined;
}
