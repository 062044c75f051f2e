import { css } from 'lit';

export const styles = css`
  [part~='guide'] {
    display: flex;
    flex: none;
    flex-direction: column;
    align-self: center;
    gap: 6px;
    width: min(100%, 520px);
    font-size: 15px;
  }
  [part~='guide']:not(:has(*)) {
    display: none;
  }
  [part~='guide'] p {
    margin: 0;
  }
  [part~='guide'] .caption {
    min-height: 4.2em;
    padding: 0;
    font-size: 13px;
  }
  .heading {
    display: flex;
    justify-content: space-between;
    gap: 12px;
  }
  .heading span {
    flex: 1;
    text-align: end;
  }
  [part~='guide'] progress {
    flex: none;
    width: 100%;
    height: 8px;
  }
  /* Room for most steps' words, so that the picture and the buttons stay where they are. */
  .instruction {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 5.6em;
    font-size: 16px;
    overflow-wrap: anywhere;
  }
  .instruction b {
    display: block;
    font-size: 18px;
  }
  [part~='guide-move'] {
    flex: none;
    min-width: 1.6em;
    padding: 0 8px;
    border-radius: 12px;
    background: var(--fill);
    font-size: 40px;
    font-weight: 700;
    line-height: 1.7;
    text-align: center;
  }
  .undo [part~='guide-move'] {
    outline: 3px dashed var(--accent);
    outline-offset: -3px;
  }
  .hold-colors {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 16px;
    min-height: 1.4em;
  }
  .hold-colors i {
    display: inline-block;
    width: 1em;
    height: 1em;
    margin-inline-end: 6px;
    border-radius: 3px;
    box-shadow: inset 0 0 0 1px var(--line);
    vertical-align: -0.15em;
    forced-color-adjust: none;
  }
  .steps {
    display: grid;
    grid-template-columns: 1fr 2fr;
    gap: 6px;
  }
  .steps button {
    min-height: 56px;
    border-radius: 12px;
    font-size: 18px;
  }
  .steps [part~='guide-next'] {
    box-shadow: inset 0 0 0 2px var(--accent);
    background: color-mix(in srgb, var(--accent) 22%, transparent);
  }
  [part~='guide'] > button,
  [part~='guide'] .row button {
    min-height: 40px;
    font-size: 13px;
  }
`;
