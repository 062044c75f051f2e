import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Player } from '../../player/player.js';
import type { Commands } from '../state/commands.js';
import type { Bar } from './bar.js';
import { button } from './widgets.js';

/** Stops playback where a person has pointed. */
export function pauseAt(commands: Commands, index: number): void {
  commands.attempt(Promise.all([commands.setPlaying(false), commands.seek(index)]));
}

export function playback({ commands, t }: Bar, player: Player): TemplateResult {
  const { cursor, length } = player.timeline;
  const step = (count: number) => () => commands.attempt(commands.step(count, 'playback'));
  const scrub = ({ target }: Event): void =>
    pauseAt(commands, (target as HTMLInputElement).valueAsNumber);
  return html`<div class="row">
    ${button({ part: 'start', label: t('controls.start'), icon: 'start', isDisabled: cursor === 0, onClick: () => commands.attempt(commands.seek(0)) })}
    ${button({ part: 'back', label: t('controls.back'), icon: 'back', isDisabled: cursor === 0, onClick: step(-1) })}
    ${button({
      part: 'play',
      label: t(player.paused ? 'controls.play' : 'controls.pause'),
      icon: player.paused ? 'play' : 'pause',
      isDisabled: length === 0,
      onClick: () => commands.attempt(commands.setPlaying()),
    })}
    ${button({ part: 'forward', label: t('controls.forward'), icon: 'forward', isDisabled: cursor === length, onClick: step(1) })}
    <input
      part="scrubber"
      type="range"
      aria-label=${t('controls.timeline')}
      aria-valuetext=${t('controls.cursor', { cursor, total: length })}
      min="0"
      max=${length}
      .value=${live(String(cursor))}
      @input=${scrub}
    />
    <span part="counter" aria-hidden="true">${cursor}/${length}</span>
  </div>`;
}
