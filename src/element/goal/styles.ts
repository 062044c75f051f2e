import { css } from 'lit';

export const styles = css`
  [part~='goal'] {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 4px;
  }
  [part~='goal-status'] {
    min-height: 1.4em;
    text-align: center;
  }
  [part~='answer'] {
    justify-content: space-between;
    gap: 12px;
    padding-block: 4px;
    font-weight: 400;
    text-align: start;
  }
  [part~='answer'] code {
    font-family: ui-monospace, Menlo, Consolas, monospace;
  }
  [part~='answer'] span {
    flex: none;
    opacity: 0.78;
  }
`;
