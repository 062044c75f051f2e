import { css } from 'lit';

/** Every colour is mixed from the page's text colour, which suits light and dark pages alike. */
export const styles = css`
  [part~='controls'] {
    --fill: color-mix(in srgb, currentColor 9%, transparent);
    --line: color-mix(in srgb, currentColor 24%, transparent);
    --accent: var(--n-cube-accent, #2f7bf5);
    position: relative;
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    gap: 4px;
    min-height: 0;
    font:
      13px/1.4 system-ui,
      sans-serif;
    text-align: start;
  }
  .row {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px;
  }
  .row:not(:has(*)) {
    display: none;
  }
  button,
  select,
  textarea,
  [part~='size'] {
    box-sizing: border-box;
    min-width: 30px;
    max-width: 100%;
    min-height: 30px;
    margin: 0;
    padding: 0 10px;
    border: 0;
    border-radius: 7px;
    background: var(--fill);
    color: inherit;
    font: inherit;
  }
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    font-weight: 550;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:has(svg) {
    padding: 0;
    background: none;
  }
  @media (hover: hover) {
    button:hover:not([aria-disabled]) {
      background: var(--line);
    }
  }
  button[aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  button[aria-disabled] {
    opacity: 0.35;
    cursor: default;
  }
  button svg {
    width: 22px;
    fill: currentColor;
  }
  select {
    padding: 0 4px;
  }
  option {
    background: Canvas;
    color: CanvasText;
  }
  [part~='size'] {
    width: 56px;
    padding: 0 4px 0 8px;
  }
  [part~='scrubber'] {
    flex: 1 0 48px;
    width: 0;
    height: 30px;
    margin: 0 2px;
    accent-color: var(--accent);
  }
  [part~='counter'] {
    min-width: 5ch;
    padding-inline-end: 4px;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  [part~='moves'] {
    position: relative;
    flex: 0 1 auto;
    box-sizing: border-box;
    min-height: calc(1.7em + 8px);
    max-height: calc(10.2em + 8px);
    padding: 4px 8px;
    overflow-y: auto;
    border-radius: 7px;
    background: var(--fill);
    font:
      13px/1.7 ui-monospace,
      Menlo,
      Consolas,
      monospace;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  [part~='move'] {
    border-radius: 4px;
    white-space: pre;
    cursor: pointer;
  }
  [part~='move']:hover {
    background: var(--line);
  }
  [part~='move'][part~='current'] {
    --mark: color-mix(in srgb, var(--accent) 38%, transparent);
    background: var(--mark);
    box-shadow: 0 0 0 2px var(--mark);
  }
  [part~='comment'] {
    font-style: italic;
    opacity: 0.78;
  }
  .caption {
    flex: none;
    min-height: 2.8em;
    padding: 0 4px;
  }
  .floating,
  [part~='file'] {
    display: flex;
    gap: 4px;
    padding: 6px;
    border-radius: 9px;
    background: #23252b;
    color: #f2f3f5;
    color-scheme: dark;
  }
  .floating {
    position: absolute;
    inset: auto 0 calc(100% + 4px);
    flex-wrap: wrap;
    align-items: center;
    padding: 4px 4px 4px 10px;
    /* Most searches are over before it would show. */
    animation: 0.15s 0.2s backwards appear;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  progress {
    flex: 1 0 24px;
    width: 0;
    accent-color: var(--accent);
  }
  [part~='file'] {
    flex: none;
    flex-direction: column;
  }
  [part~='file'] button {
    padding: 0 7px;
  }
  textarea {
    height: 5.4em;
    padding: 6px 8px;
    font-family: ui-monospace, Menlo, Consolas, monospace;
    resize: none;
  }
  textarea::placeholder {
    color: #b4b7bf;
  }
  @container (width < 240px) {
    [part~='start'],
    [part~='counter'] {
      display: none;
    }
    [part~='scrubber'] {
      flex-basis: 32px;
    }
    button {
      padding: 0 6px;
    }
  }
  @media (forced-colors: active) {
    button[aria-pressed='true'],
    [part~='current'] {
      outline: 2px solid;
    }
  }
  @media print {
    .row {
      display: none;
    }
  }
`;
