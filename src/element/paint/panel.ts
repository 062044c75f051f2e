import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { CubeError } from '../../core/errors.js';
import { BLANK } from '../../geometry/shape.js';
import { adoptStyles } from '../adopt-styles.js';
import type { ControllerContext } from '../context.js';
import type { Current } from '../state/state.js';
import { colorNames } from '../view/description.js';
import { currentAdvice } from './advice.js';
import { offerButton, paintButtons } from './buttons.js';
import { paintedEntry, showFace } from './commands.js';
import { colorsOf, faceOf } from './editing.js';
import { faceView } from './face-view.js';
import { messages } from './messages.js';
import { palette } from './palette.js';
import { styles } from './styles.js';
import { verdictOf } from './verdict.js';
import type { PaintView } from './view.js';

/** The controls of painting: the verdict, one large face, the palette and the buttons. */
export class PaintPanel implements ReactiveController {
  readonly #context: ControllerContext;
  /** What the view was last turned for. */
  #pointedAt: unknown;
  #wasUnfinished = true;

  constructor(context: ControllerContext) {
    this.#context = context;
    adoptStyles(context.host, styles);
    context.host.addController(this);
  }

  /** A failed Solve is explained by the verdict, which covers nothing and speaks in colours. */
  explains(error: CubeError): boolean {
    return error.code === 'unsolvable' && currentAdvice(this.#context.commands.store) !== undefined;
  }

  /**
   * Turns the view to the likeliest fault when the last blank is filled, a scan arrives or Solve
   * fails. Not at every stroke: the face must stay under the finger that is mending it.
   */
  hostUpdate(): void {
    const { commands } = this.#context;
    const { current, actionError } = commands.store.state;
    const advice = currentAdvice(commands.store);
    if (!current || !advice) return;
    const { position } = current.built.timeline;
    const colors = colorsOf(position);
    const isUnfinished = colors.includes(BLANK);
    const entry = paintedEntry(current.built);
    const isJustFinished = this.#wasUnfinished && !isUnfinished;
    const cause =
      actionError ?? (isJustFinished || (entry && !entry.position) ? position : undefined);
    this.#wasUnfinished = isUnfinished;
    if (!cause || cause === this.#pointedAt) return;
    this.#pointedAt = cause;
    const sticker = advice.outlined.at(0) ?? colors.indexOf(BLANK);
    if (sticker >= 0) commands.run(showFace(faceOf(position, sticker)));
  }

  render(current: Current): TemplateResult {
    const { commands, language, scenes } = this.#context;
    const { settings, state } = commands.store;
    const { timeline } = current.built;
    const t = language.translator(messages);
    const view: PaintView = {
      commands,
      timeline,
      names: colorNames(timeline, settings.orientation).map((name) => language.colorName(name)),
      shown: scenes.sceneOf(current).palette,
      blankName: language.colorName('blank'),
      t,
    };
    const advice = currentAdvice(commands.store);
    const hasFailed = state.actionError && this.explains(state.actionError);
    const cursor = state.paintCursor ?? [];
    // All that comes and goes is above the face and the palette, which so stay under the finger.
    return html`<div class="advice">
        <div
          part="status ${hasFailed ? 'error' : ''}"
          class="verdict"
          role=${hasFailed ? 'alert' : 'status'}
        >
          ${advice ? verdictOf(advice, timeline.position, view.names, t) : t('paint.suspended')}
        </div>
        ${advice?.offer.length ? offerButton(view, advice) : nothing}
      </div>
      ${advice ? faceView(view, advice.outlined.concat(cursor)) : nothing} ${palette(view)}
      ${paintButtons(view, current.built)}`;
  }
}
