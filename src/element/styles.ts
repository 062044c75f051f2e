import { css } from 'lit';

export const styles = css`
  :host {
    display: inline-flex;
    flex-direction: column;
    position: relative;
    box-sizing: border-box;
    width: 300px;
    max-width: 100%;
    aspect-ratio: 1;
    min-height: 0;
    vertical-align: top;
    break-inside: avoid;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  :host(:fullscreen) {
    background: Canvas;
  }
  .frame {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    overflow: hidden auto;
  }
  [part~='stage'] {
    position: relative;
    flex: 1 1 0;
    min-height: 35%;
    border-radius: 8px;
    outline: none;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  :focus-visible,
  [part~='stage']:focus-visible {
    outline: 2px solid var(--n-cube-accent, #2f7bf5);
    outline-offset: -2px;
  }
  .surface,
  .surface > * {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .probe {
    display: contents;
    color: grey;
    forced-color-adjust: none;
  }
  .probe i {
    display: contents;
    transition: outline-color 1ms;
  }
  [part~='error'] {
    position: absolute;
    inset: 0 0 auto;
    max-height: 60%;
    overflow: hidden;
    padding: 6px 10px;
    border-radius: 8px;
    background: #fdecea;
    color: #8a1c12;
    font:
      13px/1.35 system-ui,
      sans-serif;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
  .unseen {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    contain: strict;
    clip-path: inset(50%);
  }
`;
