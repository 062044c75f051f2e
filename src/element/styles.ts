import { css } from 'lit';

export const styles = css`
  :host {
    display: inline-flex;
    flex-direction: column;
    position: relative;
    box-sizing: border-box;
    width: min(300px, 100%);
    min-width: 0;
    max-width: 100%;
    aspect-ratio: 1;
    vertical-align: top;
    break-inside: avoid;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  :host(:fullscreen) {
    background: Canvas;
    color: CanvasText;
  }
  /* Dark behind pale text, and white behind dark text, whatever the page's color-scheme. */
  @supports (color: oklch(from currentColor l c h)) {
    :host(:fullscreen) {
      background: oklch(from currentColor clamp(0.2, (0.6 - l) * 1000, 1) 0 0);
      color: inherit;
    }
  }
  /* The only content in flow. It asks for 300 px without insisting, and for the controls' height. */
  .strut {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 300px);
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
    min-height: min(35%, 96px);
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
  [aria-busy] {
    animation: 0.8s 0.2s infinite alternate busy;
  }
  @keyframes busy {
    from {
      opacity: 0.6;
    }
    to {
      opacity: 0.25;
    }
  }
  @media (prefers-reduced-motion) {
    [aria-busy] {
      animation: 0s 0.2s forwards busy;
    }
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
    position: sticky;
    top: 0;
    z-index: 1;
    flex: none;
    order: -2;
    max-height: 45%;
    overflow: hidden;
    padding: 6px 10px;
    border-radius: 8px;
    background: #fdecea;
    color: #8a1c12;
    font:
      13px/1.35 system-ui,
      sans-serif;
    overflow-wrap: anywhere;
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
