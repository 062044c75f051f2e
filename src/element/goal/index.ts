import { html, nothing, type TemplateResult } from 'lit';
import { modelOf, type Model, type Position } from '../../core/puzzle.js';
import type { Solution } from '../../core/solution.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import { writeAll } from '../../notation/moves.js';
import { adoptStyles } from '../adopt-styles.js';
import type { ControllerContext } from '../context.js';
import { button, menu } from '../controls/widgets.js';
import type { Translate } from '../language.js';
import { goalModule } from '../state/lazy-readers.js';
import type { Current } from '../state/state.js';
import { findAnswers, playAnswer } from './commands.js';
import { messages } from './messages.js';
import { styles } from './styles.js';

const VIEWS = ['length', 'hint', 'answers'] as const;
type View = (typeof VIEWS)[number];

/** The goals on the menu, by a cube's size. */
const MENUS = {
  2: ['first-layer', 'oll'],
  3: [
    'daisy',
    'cross',
    'xcross',
    'eo',
    'eo-line',
    'eo-cross',
    '2x2x2',
    '2x2x3',
    'first-block',
    'f2l',
    'oll',
  ],
} as const;

const ANSWER_COUNT = 4;

interface Result {
  readonly view: View;
  readonly answers: readonly Solution[];
  /** What was asked, and where on the timeline. */
  readonly question: readonly unknown[];
  readonly cursor: number;
  readonly position: Position;
  /** The answer that was played, and the timeline's segments with it. */
  readonly played?: { readonly answer: Solution; readonly segments: unknown };
}

/** The turn that comes next on an answer's way, with any rotations before it, if `now` is on it. */
function nextMoves({ answers, position }: Result, now: Position): string | undefined {
  const model = modelOf(now);
  const { syntax } = model;
  const { moves } = readAlgorithm(syntax, answers[0].moves);
  const done = moves.findIndex(
    (_, count) => String(model.play(position, moves.slice(0, count))) === String(now),
  );
  const turn = moves.findIndex((move, at) => at >= done && !syntax.isRotation(move));
  return done < 0 || turn < 0 ? undefined : writeAll(syntax, moves.slice(done, turn + 1), 'common');
}

/** Tells how far the goal is, gives the next move, or lists the best ways there and plays one. */
export class GoalControl {
  readonly #context: ControllerContext;
  readonly #t: Translate<typeof messages>;
  #isAnyColor = false;
  #result: Result | undefined;

  constructor(context: ControllerContext) {
    this.#context = context;
    this.#t = context.language.translator(messages);
    adoptStyles(context.host, styles);
  }

  render(current: Current): TemplateResult {
    const { model } = current.player.timeline;
    const result = this.#resultFor(current);
    const viewButton = (view: View): TemplateResult =>
      button({
        part: `goal-${view}`,
        label: this.#t(`goal.show-${view}`),
        isPressed: result?.view === view,
        isSingleClick: true,
        onClick: () => this.#toggle(current, view),
      });
    const isListed = result?.view === 'answers' && result.answers[0].length > 0;
    // The bar grows upward, so with the buttons last they stay under the finger.
    return html`<div part="goal">
      <div part="goal-status" role="status">${this.#status(current, result)}</div>
      ${isListed ? result.answers.map((answer) => this.#answer(current, result, answer)) : nothing}
      <div class="row">${this.#choices(model)}${VIEWS.map(viewButton)}</div>
    </div>`;
  }

  #question(current: Current): unknown[] {
    const { goal, target, solveStrategy } = this.#context.commands.store.settings;
    return [current, goal, target, solveStrategy, this.#isAnyColor];
  }

  /**
   * A result lasts while its position does, or while the answer that was played can be swapped.
   * Hints last while they are followed: a new search, part-way through an algorithm, would leave it.
   */
  #resultFor(current: Current): Result | undefined {
    const result = this.#result;
    const { position, segments, cursor } = current.player.timeline;
    if (!result?.question.every((part, at) => part === this.#question(current)[at])) {
      return undefined;
    }
    if (result.view === 'hint' && nextMoves(result, position)) return result;
    const isHere = cursor === result.cursor && String(position) === String(result.position);
    return isHere || result.played?.segments === segments ? result : undefined;
  }

  #toggle(current: Current, view: View): void {
    const { host, commands } = this.#context;
    const wasShown = this.#resultFor(current)?.view === view;
    this.#result = undefined;
    host.requestUpdate();
    if (wasShown) return;
    const { goal } = commands.store.settings;
    const { position, cursor } = current.player.timeline;
    const question = this.#question(current);
    // Further answers to a whole puzzle are beyond the search.
    const count = view === 'answers' && goal !== undefined ? ANSWER_COUNT : 1;
    const hold = this.#isAnyColor && goal !== undefined ? 'any' : 'fixed';
    commands.attempt(
      findAnswers(commands, current, { hold, count }).then((answers) => {
        this.#result = { view, answers, question, cursor, position };
        host.requestUpdate();
      }),
    );
  }

  /** A page that sets the goal or the target has chosen for its reader. */
  #choices({ size }: Model): TemplateResult | typeof nothing {
    const { host, commands } = this.#context;
    const { goal, target } = commands.store.settings;
    const stages = size === 2 || size === 3 ? MENUS[size] : undefined;
    if (!stages || target) return nothing;
    const isFixed = goal !== undefined && commands.store.state.inputs.goal.origin === 'page';
    const options = [
      ['', this.#t('goal.name.solved')] as const,
      ...stages.map((stage) => [stage, this.#t(`goal.name.${stage}`)] as const),
    ];
    const choose = (stage: string): void => commands.set('goal', stage || null, 'control');
    return html`${isFixed ? nothing : menu('goal-menu', this.#t('goal.menu'), options, goal ?? '', choose)}
    ${button({
      part: 'goal-any',
      label: this.#t('goal.any-color'),
      isDisabled: goal === undefined,
      isPressed: this.#isAnyColor && goal !== undefined,
      onClick: () => {
        this.#isAnyColor = !this.#isAnyColor;
        host.requestUpdate();
      },
    })}`;
  }

  #status({ player }: Current, result: Result | undefined): string {
    const { commands, modules } = this.#context;
    const { position } = player.timeline;
    const best = result?.answers[0];
    const isThere = modules.get(goalModule)?.isAtAim(position, commands.store.settings);
    if (isThere || best?.length === 0) return this.#t('goal.reached');
    if (!best) return '';
    if (result.view === 'hint') {
      return this.#t('goal.hint', { moves: nextMoves(result, position) ?? '' });
    }
    return this.#t(best.optimal ? 'goal.shortest' : 'goal.found', { count: best.length });
  }

  #answer(current: Current, result: Result, answer: Solution): TemplateResult {
    const { timeline } = current.player;
    const { syntax } = timeline.model;
    const play = (): void => {
      this.#context.commands.run(playAnswer(current, result.cursor, answer));
      this.#result &&= { ...this.#result, played: { answer, segments: timeline.segments } };
    };
    return html`<button
      type="button"
      part="button answer"
      aria-pressed=${result.played?.answer === answer}
      @click=${play}
    >
      <code>${writeAll(syntax, readAlgorithm(syntax, answer.moves).moves, 'common')}</code>
      <span>${this.#t('goal.length', { count: answer.length })}</span>
    </button>`;
  }
}
