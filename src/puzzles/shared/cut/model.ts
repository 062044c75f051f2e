import type { GoalRules, MatchOptions } from '../../../core/goal.js';
import { MODEL, type Model, type Position, type StickerArray } from '../../../core/puzzle.js';
import type { MoveSyntax, NotationOptions } from '../../../core/syntax.js';
import type { Shape } from '../../../geometry/shape.js';
import { applyText } from '../../../notation/algorithm.js';
import { matchesGoal } from '../goal.js';
import type { CutMove } from './design.js';
import type { Mechanism } from './mechanism.js';
import { cutShape } from './shape.js';
import { readState, writeState } from './state-text.js';
import { cutSyntax } from './syntax.js';
import { checkPieces } from './validate.js';

export class CutPosition implements Position {
  readonly #model: CutModel;

  /** Takes ownership of `colors`, each sticker's colour number, which must never change. */
  constructor(
    model: CutModel,
    readonly colors: Uint8Array,
    /** Where its colours are not the usual ones: the swatch of each face's colour. */
    readonly scheme?: readonly number[],
  ) {
    this.#model = model;
    Object.freeze(this);
  }

  get [MODEL](): Model {
    return this.#model;
  }

  get isSolved(): boolean {
    const { mechanism } = this.#model;
    return mechanism
      .orientations()
      .some(({ faces }) => mechanism.solved.every((face, at) => this.colors[at] === faces[face]));
  }

  matches(goal: string, options?: MatchOptions): boolean {
    return matchesGoal(this, goal, options);
  }

  apply(moves: string, options?: NotationOptions): CutPosition {
    return applyText(this.#model, this, moves, options);
  }

  validate(): void {
    checkPieces(this.#model.mechanism, this.colors);
    this.#model.checkSolvable(this.colors);
  }

  toString(): string {
    return writeState(this.#model.mechanism, this.colors);
  }

  toJSON(): string {
    return this.toString();
  }
}

export class CutModel implements Model<CutPosition, CutMove> {
  readonly id: string;
  readonly name: string;
  readonly syntax: MoveSyntax<CutMove>;
  readonly shape: Shape<CutPosition, CutMove>;
  readonly goals?: GoalRules<CutMove>;

  constructor(
    readonly mechanism: Mechanism,
    /** Given real pieces, throws `unsolvable` if no moves could have put them where they are. */
    readonly checkSolvable: (colors: Uint8Array) => void,
    /** The `anchors` of its goals. Left out where pieces of one colour are alike. */
    anchors?: readonly string[],
  ) {
    this.id = mechanism.design.id;
    this.name = mechanism.design.name;
    this.syntax = cutSyntax(mechanism);
    this.shape = { ...cutShape(mechanism), recolor: ({ scheme }) => scheme };
    this.goals = anchors && {
      rotations: () => mechanism.orientations().map(({ moves }) => moves),
      anchors: () => anchors,
    };
  }

  readonly solved = (): CutPosition => new CutPosition(this, this.mechanism.solved.slice());

  readonly read = (text: string): CutPosition =>
    new CutPosition(this, readState(this.mechanism, text));

  readonly play = (position: CutPosition, moves: readonly CutMove[]): CutPosition => {
    const colors = position.colors.slice();
    this.carry(colors, moves);
    return new CutPosition(this, colors, position.scheme);
  };

  readonly carry = (values: StickerArray, moves: readonly CutMove[]): void =>
    this.mechanism.carry(values, moves);

  readonly uprightRotation = (moves: readonly CutMove[]): readonly CutMove[] =>
    this.mechanism.netRotation(moves);
}
