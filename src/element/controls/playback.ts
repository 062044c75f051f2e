import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Player } from '../../player/player.js';
import type { Commands } from '../state/commands.js';
import { button } from './widgets.js';

/** Stops playback where a person has pointed. */
export function pauseAt(commands: Commands, index: number): void {
  commands.attempt(Promise.all([commands.setPlaying(false), commands.seek(index)]));
}

export function playback(commands: Commands, player: Player): TemplateResult {
  const { cursor, moves } = player.timeline;
  const step = (count: number) => () => commands.attempt(commands.step(count, 'playback'));
  const scrub = ({ target }: Event): void =>
    pauseAt(commands, (target as HTMLInputElement).valueAsNumber);
  return html`<div class="row">
    ${button({ part: 'start', label: 'Go to the start', icon: 'start', isDisabled: cursor === 0, onClick: () => commands.attempt(commands.seek(0)) })}
    ${button({ part: 'back', label: 'Step back', icon: 'back', isDisabled: cursor === 0, onClick: step(-1) })}
    ${button({
      part: 'play',
      label: player.paused ? 'Play' : 'Pause',
      icon: player.paused ? 'play' : 'pause',
      isDisabled: moves.length === 0,
      onClick: () => commands.attempt(commands.setPlaying()),
    })}
    ${button({ part: 'forward', label: 'Step forward', icon: 'forward', isDisabled: cursor === moves.length, onClick: step(1) })}
    <input
      part="scrubber"
      type="range"
      aria-label="Timeline"
      aria-valuetext="Move ${cursor} of ${moves.length}"
      min="0"
      max=${moves.length}
      .value=${live(String(cursor))}
      @input=${scrub}
    />
    <span part="counter" aria-hidden="true">${cursor}/${moves.length}</span>
  </div>`;
}
