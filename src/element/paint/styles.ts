import { css, unsafeCSS } from 'lit';
import { HIGHLIGHT } from '../../render/mark-style.js';

export const styles = css`
  /* Two lines, so that the picture keeps its size as the text changes. */
  .advice {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 2px 6px;
    min-height: 2.8em;
  }
  .verdict {
    position: static;
    flex: 0 1 auto;
    order: 0;
    max-height: none;
    padding: 0 4px;
    font: inherit;
    text-align: center;
  }
  [part~='face'] {
    display: grid;
    flex: none;
    grid-template-columns: 40px minmax(0, var(--side)) 40px;
    align-items: center;
    justify-content: center;
    gap: 4px;
    padding-bottom: 4px;
  }
  [part~='face'] p {
    grid-column: 1 / -1;
    justify-self: center;
    width: min(100cqw, 30em);
    min-height: 2.8em;
    margin: 0;
    text-align: center;
  }
  [part~='face'] button {
    height: 88px;
    background: var(--fill);
  }
  /* The centre of the face above, which tells which way up this one is. */
  [part~='face'] > i {
    grid-column: 1 / -1;
    justify-self: center;
    width: 44px;
    height: 8px;
    border: 2px solid #16171b;
    border-radius: 3px;
    background: var(--above);
    forced-color-adjust: none;
  }
  [part~='face'] > svg {
    /* WebKit would size it by the whole grid, and not by its column. */
    width: min(var(--side), 100cqw - 88px);
    overflow: visible;
    forced-color-adjust: none;
    touch-action: manipulation;
  }
  [part~='face'] polygon {
    stroke: #16171b;
    stroke-width: 3px;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
    cursor: pointer;
  }
  [part~='face'] .outlined {
    fill: none;
    stroke: ${unsafeCSS(HIGHLIGHT.color)};
    stroke-width: 6px;
    pointer-events: none;
  }
  /* Here the picture's own stickers are large enough. A guide's user gets the help anyway. */
  @container (width >= 480px) {
    :not(.has-guide) > [part~='face'] {
      display: none;
    }
  }
  [part~='swatch'] {
    flex: 1 0 26px;
    flex-direction: column;
    min-width: 0;
    max-width: 48px;
    height: 44px;
    padding: 0;
    font-size: 12px;
  }
  [part~='swatch'] i {
    width: 20px;
    height: 20px;
    border-radius: 4px;
    box-shadow: inset 0 0 0 1px var(--line);
    forced-color-adjust: none;
  }
  [part~='offer'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
`;
