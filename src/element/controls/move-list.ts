import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Timeline } from '../../player/timeline.js';
import type { Commands } from '../state/commands.js';
import type { Bar } from './bar.js';
import { indexNear, MoveTextCache, type Token } from './move-text.js';
import { pauseAt } from './playback.js';
import { captionIn } from './stage-caption.js';
import { ARROW_STEPS } from './widgets.js';

/** A long timeline shows one page of this many tokens, so that its length costs nothing. */
const PAGE = 600;

/** `place` is the token's index in the whole text. */
function tokenView(
  { kind, text, index }: Token,
  place: number,
  isCurrent: boolean,
): TemplateResult | string {
  if (kind === 'plain') return text;
  const part = isCurrent ? 'move current' : kind;
  const isPlayed = index !== undefined;
  return html`<span
    part=${part}
    role=${isPlayed ? 'button' : nothing}
    tabindex=${isPlayed ? -1 : nothing}
    data-token=${isPlayed ? place : nothing}
    aria-current=${isCurrent ? 'step' : nothing}
    >${text}</span
  >`;
}

/** The timeline's text, with the move last made highlighted. A click, Enter or Space seeks. */
export class MoveList {
  readonly #commands: Commands;
  readonly #text = new MoveTextCache();
  #followedCursor: number | undefined;

  constructor(commands: Commands) {
    this.#commands = commands;
  }

  render({ language, t }: Bar, timeline: Timeline): TemplateResult {
    const { tokens, tokenOfMove } = this.#text.textOf(timeline);
    const current = timeline.cursor > 0 ? tokenOfMove[timeline.cursor - 1] : -1;
    const first = Math.floor(Math.max(current, 0) / PAGE) * PAGE;
    const ellipsis = (start: number, step: number): TemplateResult | string => {
      let place = start;
      while (place in tokens && tokens[place].index === undefined) place += step;
      return place in tokens ? tokenView({ ...tokens[place], text: ' … ' }, place, false) : '';
    };
    const views = tokens.slice(first, first + PAGE).map((token, at) => {
      const isCurrent = first + at === current;
      const text = token.text + (token.stage ? captionIn(language, token.stage).name : '');
      return guard([token, text, isCurrent], () =>
        tokenView({ ...token, text }, first + at, isCurrent),
      );
    });
    const seek = ({ target }: Event): boolean => {
      const { token } = (target as HTMLElement).dataset;
      if (token) pauseAt(this.#commands, indexNear(tokens[Number(token)], timeline.cursor - 1) + 1);
      return token !== undefined;
    };
    const key = (event: KeyboardEvent): void => {
      const step = ARROW_STEPS[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (step) focusNeighbour(event, step);
      else if (event.key !== 'Enter' && event.key !== ' ') return;
      // On the list itself, the move that a key chooses is the next one.
      else if (!seek(event)) pauseAt(this.#commands, timeline.cursor + 1);
      event.preventDefault();
    };
    // prettier-ignore
    return html`<div part="moves" role="group" aria-label=${t('controls.moves')} tabindex="0" @click=${seek} @keydown=${key}>${ellipsis(first - 1, -1)}${views}${ellipsis(first + PAGE, 1)}</div>`;
  }

  /** Keeps the current move in sight, without scrolling the page. */
  follow(root: ParentNode): void {
    const cursor = this.#commands.store.state.current?.built.timeline.cursor;
    if (cursor === this.#followedCursor) return;
    this.#followedCursor = cursor;
    const list = root.querySelector<HTMLElement>('[part~=moves]');
    const top = list?.querySelector<HTMLElement>('[part~=current]')?.offsetTop ?? 0;
    if (list && (top < list.scrollTop || top > list.scrollTop + list.clientHeight * 0.7)) {
      list.scrollTop = top - list.clientHeight / 4;
    }
  }
}

/** From the focused move, or else from the one last made. */
function focusNeighbour({ target, currentTarget }: Event, step: number): void {
  const moves = [...(currentTarget as HTMLElement).querySelectorAll<HTMLElement>('[data-token]')];
  const from = moves.findIndex((move) =>
    target === currentTarget ? move.part.contains('current') : move === target,
  );
  moves.at(Math.max(from + step, 0))?.focus();
}
