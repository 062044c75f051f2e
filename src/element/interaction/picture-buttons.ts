/** The buttons that lie over the picture, and show only while they have something to bring back. */

import { css, html, nothing, type TemplateResult } from 'lit';
import { button } from '../controls/widgets.js';
import type { Translate } from '../language.js';
import type { Commands } from '../state/commands.js';
import type { BuiltTimeline } from '../state/timeline-builder.js';
import type { messages } from './messages.js';

export const pictureButtonStyles = css`
  /* It follows the picture in the tab order, and takes no room above it. */
  .picture-buttons {
    container-type: inline-size;
    z-index: 1;
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: end;
    gap: 4px;
    order: -1;
    height: 0;
  }
  .picture-buttons button {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    box-sizing: border-box;
    min-width: 30px;
    height: 30px;
    padding: 0 10px;
    border: 1px solid #ffffff59;
    border-radius: 15px;
    background: #23252b;
    color: #f2f3f5;
    font:
      550 13px system-ui,
      sans-serif;
    white-space: nowrap;
    cursor: pointer;
    touch-action: manipulation;
  }
  .picture-buttons [part~='reset-view'] {
    padding: 0;
  }
  .picture-buttons svg {
    width: 18px;
    fill: currentColor;
  }
  /* The whole label would cover a net's top face. */
  @container (width < 340px) {
    [data-brief] > * {
      display: none;
    }
    [data-brief]::before {
      content: attr(data-brief);
    }
  }
  @media print {
    .picture-buttons {
      display: none;
    }
  }
`;

function nameOfWork({
  timeline,
  inputs,
  scramble,
}: BuiltTimeline): 'solution' | 'moves' | 'scramble' | 'painting' | 'position' {
  if (timeline.hasSolution) return 'solution';
  if (timeline.length > 0) return 'moves';
  if (scramble.moves.length > 0) return 'scramble';
  return inputs.state.origin === 'paint' ? 'painting' : 'position';
}

/** `onKeyUsed` takes the focus that a key press leaves behind when its button goes away. */
export function pictureButtons(
  commands: Commands,
  t: Translate<typeof messages>,
  onKeyUsed: () => void,
): TemplateResult {
  const { state, settings } = commands.store;
  const point = state.history.points.at(-1);
  const restore =
    point?.discardedBy === 'person' &&
    button({
      part: 'restore',
      label: t(`restore.${nameOfWork(point.built)}`),
      brief: t('restore'),
      isSingleClick: true,
      onClick: () => commands.attempt(commands.restore('person')),
    });
  const resetView =
    state.camera !== undefined &&
    settings.view === '3d' &&
    button({
      part: 'reset-view',
      label: t('reset-view'),
      icon: 'home',
      onClick: () => commands.setCamera(undefined),
    });
  const onClick = ({ detail }: MouseEvent): void => {
    if (detail === 0) onKeyUsed();
  };
  return html`<div class="picture-buttons" @click=${onClick}>
    ${restore || nothing}${resetView || nothing}
  </div>`;
}
