import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { Segment, Timeline } from '../../player/timeline.js';
import { kitModule } from '../../registry/puzzles.js';
import { Memo } from '../../util/memo.js';
import { adoptStyles } from '../adopt-styles.js';
import type { ControllerContext } from '../context.js';
import { button } from '../controls/widgets.js';
import { hasModifier } from '../interaction/keyboard.js';
import { clearPaint } from '../paint/commands.js';
import { editorOf } from '../paint/editing.js';
import { holdsWork } from '../state/history.js';
import { hasSteps, isGuiding, type Current } from '../state/state.js';
import type { Command } from '../state/store.js';
import { colorNames } from '../view/description.js';
import { prefersReducedMotion } from '../view/motion.js';
import type { Overlay } from '../view/scene-builder.js';
import { cardOf, cardView, spokenCard, type Card } from './card.js';
import { correctStickers, replay, resumeSteps, startAgain } from './commands.js';
import { landmarkOf } from './landmarks.js';
import { messages } from './messages.js';
import { keepAcrossReloads } from './reload-keeper.js';
import { stepOf, type Prompt, type Step } from './steps.js';
import { styles } from './styles.js';
import { ViewKeeper } from './view-keeper.js';
import { WakeLock } from './wake-lock.js';

const KEY_STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ' ': 1 };

/** Takes a person who holds a real puzzle through the timeline, one move at a time. */
export class Guide implements ReactiveController {
  readonly #context: ControllerContext;
  readonly #wakeLock = new WakeLock();
  readonly #overlay = new Memo<Overlay>();
  /** It lapses when anything else moves the cursor or changes the moves. */
  #prompt: { kind: Prompt; segments: readonly Segment[]; cursor: number } | undefined;
  /** The moves that were being guided at the last update. */
  #guided: readonly Segment[] | undefined;

  constructor(context: ControllerContext) {
    const { host, commands, scenes } = context;
    this.#context = context;
    adoptStyles(host, styles);
    host.addController(this);
    host.addController(new ViewKeeper(host, commands));
    scenes.overlays.push(() => this.#overlayNow());
    // In the capture phase, since the picture and the bar have other uses for these keys.
    host.renderRoot.addEventListener('keydown', (event) => this.#key(event as KeyboardEvent), true);
    keepAcrossReloads(context);
  }

  hostUpdated(): void {
    const { host, commands } = this.#context;
    const { state, settings, mode } = commands.store;
    const timeline = this.#timeline;
    this.#wakeLock.set(
      host.isConnected && timeline !== undefined && this.#step(timeline).kind !== 'done',
    );
    const hasStarted = timeline && timeline.segments !== this.#guided;
    this.#guided = timeline?.segments;
    if (hasStarted) this.#begin(timeline);
    // Nobody needs a guide for a solved puzzle, so painting starts from a blank one.
    const isUnused = state.current && !holdsWork(state.current.built) && !commands.pending;
    if (isUnused && mode === 'paint' && settings.controls.includes('guide')) {
      commands.run(clearPaint);
    }
  }

  hostDisconnected(): void {
    this.#wakeLock.set(false);
  }

  render(current: Current): TemplateResult {
    const { commands, language, modules, scenes } = this.#context;
    const t = language.translator(messages);
    modules.get(kitModule(current.built.timeline.model.id));
    const timeline = this.#timeline;
    if (!timeline) {
      const onClick = (): void => commands.run(resumeSteps);
      return html`<div part="guide">
        ${hasSteps(current.built) ? button({ part: 'resume', label: t('guide.resume'), onClick }) : nothing}
      </div>`;
    }
    const step = this.#step(timeline);
    return html`<div part="guide" role="group" aria-label=${t('guide.name')}>
      ${cardView(this.#card(timeline), step, scenes.sceneOf(current).palette)}
      ${this.#buttons(timeline, step)}
    </div>`;
  }

  /** `undefined` unless it is guiding. */
  get #timeline(): Timeline | undefined {
    const { state, settings } = this.#context.commands.store;
    return isGuiding(state, settings) ? state.current?.built.timeline : undefined;
  }

  #step(timeline: Timeline): Step {
    const prompt = this.#prompt;
    const holds = prompt?.segments === timeline.segments && prompt.cursor === timeline.cursor;
    return stepOf(timeline, holds ? prompt.kind : undefined);
  }

  #card(timeline: Timeline): Card {
    const { commands, language } = this.#context;
    const english = colorNames(timeline, commands.store.settings.orientation);
    const names = english.map((name) => language.colorName(name));
    return cardOf(this.#step(timeline), timeline, names, language);
  }

  #overlayNow(): Overlay | undefined {
    const timeline = this.#timeline;
    if (!timeline) return undefined;
    const { position, model } = timeline;
    const { kind, move } = this.#step(timeline);
    return this.#overlay.get([position, kind, editorOf(model)], () => {
      const landmark = kind === 'hold' ? landmarkOf(position) : undefined;
      // Centres need no pointing out, and dimmed colours are harder to compare.
      return {
        arrow: move,
        subject: landmark?.kind === 'centres' ? undefined : landmark?.stickers,
      };
    });
  }

  #buttons({ model }: Timeline, step: Step): TemplateResult {
    const { commands, language } = this.#context;
    const t = language.translator(messages);
    const { kind } = step;
    const canReplay = commands.store.settings.view === '3d' && !prefersReducedMotion();
    const canPaint = editorOf(model) !== undefined;
    const run = (part: string, label: string, command: Command): TemplateResult =>
      button({ part, label, onClick: () => commands.run(command) });
    return html`<div class="steps">
        ${button({ part: 'guide-back', label: t('guide.back'), isDisabled: kind === 'hold', onClick: () => this.#go(-1) })}
        ${button({
          part: 'guide-next',
          label: t(kind === 'hold' ? 'guide.start' : 'guide.next'),
          isDisabled: kind === 'done',
          onClick: () => this.#go(1),
        })}
      </div>
      <div class="row">
        ${canReplay && step.move ? run('replay', t('guide.replay'), replay(step)) : nothing}
        ${canPaint ? run('correct', t(model.size ? 'guide.correct' : 'guide.correct-puzzle'), correctStickers) : nothing}
        ${canPaint && kind === 'done' ? run('restart', t('guide.restart'), startAgain) : nothing}
      </div>`;
  }

  #begin(timeline: Timeline): void {
    const { host, commands, announcer } = this.#context;
    commands.setCamera(undefined);
    announcer.announce(spokenCard(this.#card(timeline)));
    // Space should now go on, and not press Solve again.
    if (host.matches(':focus-within')) {
      host.renderRoot
        .querySelector<HTMLElement>('[part~=guide-next]')
        ?.focus({ preventScroll: true });
    }
  }

  /** After the hold or an undo, Next only shows the move that is due. Otherwise it makes that move. */
  #go(count: number): void {
    const { commands, announcer } = this.#context;
    const timeline = this.#timeline;
    if (!timeline) return;
    const { kind, done } = this.#step(timeline);
    const moves = count > 0 ? kind === 'move' : done > 0;
    commands.attempt(moves ? commands.step(count, 'playback') : commands.setPlaying(false));
    const prompt = count > 0 ? 'move' : moves && 'undo';
    const { segments, cursor } = timeline;
    this.#prompt = prompt ? { kind: prompt, segments, cursor } : undefined;
    commands.setCamera(undefined);
    announcer.announce(spokenCard(this.#card(timeline)));
  }

  #key(event: KeyboardEvent): void {
    const target = event.target as Element;
    const count = KEY_STEPS[event.key];
    const others = `input, select, textarea, [part~=moves], [part~=move]${event.key === ' ' ? ', button' : ''}`;
    if (!count || !this.#timeline || hasModifier(event) || target.matches(others)) return;
    event.preventDefault();
    // A key that is held down would run ahead of the hands.
    if (!event.repeat) this.#go(count);
  }
}
