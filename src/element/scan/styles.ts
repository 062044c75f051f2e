import { css } from 'lit';

/** Dark on any page: a bright screen would tint and glare on the cube in front of it. */
export const styles = css`
  [part~='scanner'] {
    box-sizing: border-box;
    width: 520px;
    max-width: calc(100vw - 16px);
    max-height: calc(100dvh - 16px);
    padding: 12px;
    border: 0;
    border-radius: 14px;
    background: #23252b;
    color: #f2f3f5;
    color-scheme: dark;
    font-size: 15px;
  }
  [part~='scanner'][open] {
    display: flex;
    flex-direction: column;
    gap: 10px;
  }
  [part~='scanner']::backdrop {
    background: #000a;
  }
  [part~='scanner'] header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  [part~='scanner'] p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  [part~='scanner'] button {
    height: 44px;
    padding: 0 14px;
  }
  [part~='scan-preview'] {
    position: relative;
    flex: 0 1 360px;
    min-height: 120px;
    overflow: hidden;
    border-radius: 8px;
    background: #000;
  }
  .picture,
  .picture > * {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .mirrored {
    transform: scaleX(-1);
  }
  .picture path {
    fill: none;
    stroke: #fff;
    stroke-linecap: round;
    stroke-linejoin: round;
    filter: drop-shadow(0 0 2px #000);
  }
  .picture .grid {
    stroke-width: 2;
    opacity: 0.45;
  }
  .picture .found {
    stroke-width: 4;
    opacity: 0.9;
  }
  .picture .new {
    stroke: #4be37a;
  }
  .picture .arrow {
    stroke-width: 6;
  }
  [part~='scan-preview'] .hint {
    position: absolute;
    inset: auto 0 0;
    padding: 4px 8px;
    background: #000a;
    text-align: center;
  }
  [part~='scan-problem'] {
    padding: 8px 10px;
    border-radius: 8px;
    background: #fdecea;
    color: #8a1c12;
  }
  [part~='scan-status'] {
    flex: none;
    min-height: 2.8em;
    text-align: center;
  }
  [part~='scanner'] .faces,
  [part~='scanner'] .actions {
    display: flex;
    justify-content: center;
    gap: 6px;
  }
  [part~='scanner'] .actions {
    flex-wrap: wrap;
  }
  [part~='scanner'] .actions > :first-child {
    flex-basis: 100%;
    background: #1f66d6;
    color: #fff;
  }
  [part~='scanner'] [part~='scan-face'] {
    flex: 0 1 52px;
    height: 52px;
    padding: 4px;
  }
  [part~='scan-face'] svg {
    width: 100%;
    height: 100%;
    forced-color-adjust: none;
  }
`;
