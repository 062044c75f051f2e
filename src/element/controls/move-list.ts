import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Player } from '../../player/player.js';
import { Memo } from '../../util/memo.js';
import { clamp } from '../../util/numbers.js';
import { moveTextOf, type MoveText, type Token } from './move-text.js';

/** A long timeline shows one page of this many tokens, so that its length costs nothing. */
const PAGE = 600;

function tokenView({ kind, text, index }: Token, isCurrent: boolean): TemplateResult | string {
  if (kind === 'plain') return text;
  const part = isCurrent ? 'move current' : kind;
  return html`<span
    part=${part}
    data-index=${index ?? nothing}
    aria-current=${isCurrent ? 'step' : nothing}
    >${text}</span
  >`;
}

/** The timeline's text, with the move last made highlighted. A click seeks. */
export class MoveList {
  readonly #text = new Memo<MoveText>();
  #shownCursor: number | undefined;

  render(player: Player): TemplateResult {
    const { timeline } = player;
    const { tokens, tokenOfMove } = this.#text.get([timeline.segments], () => moveTextOf(timeline));
    const current = timeline.cursor > 0 ? tokenOfMove[timeline.cursor - 1] : -1;
    const first = Math.floor(clamp(current, 0, Infinity) / PAGE) * PAGE;
    const page = tokens.slice(first, first + PAGE);
    const ellipsis = (target: Token | undefined): TemplateResult | string =>
      target ? tokenView({ kind: 'move', text: ' … ', index: target.index }, false) : '';
    const isMove = (token: Token): boolean => token.index !== undefined;
    const before = tokens.slice(Math.max(0, first - PAGE), first).findLast(isMove);
    const after = tokens.slice(first + PAGE, first + 2 * PAGE).find(isMove);
    const seek = ({ target }: Event): void => {
      const { index } = (target as HTMLElement).dataset;
      if (index === undefined) return;
      player.pause();
      player.seek(Number(index) + 1);
    };
    const views = page.map((token, at) => {
      const isCurrent = first + at === current;
      return guard([token, isCurrent], () => tokenView(token, isCurrent));
    });
    // prettier-ignore
    return html`<div part="moves" role="group" aria-label="Moves" tabindex="0" @click=${seek}>${ellipsis(before)}${views}${ellipsis(after)}</div>`;
  }

  /** Keeps the current move in sight, without scrolling the page. */
  follow(root: ParentNode, cursor: number): void {
    if (cursor === this.#shownCursor) return;
    this.#shownCursor = cursor;
    const list = root.querySelector<HTMLElement>('[part~=moves]');
    const top = list?.querySelector<HTMLElement>('[part~=current]')?.offsetTop ?? 0;
    if (list && (top < list.scrollTop || top > list.scrollTop + list.clientHeight * 0.7)) {
      list.scrollTop = top - list.clientHeight / 4;
    }
  }
}
