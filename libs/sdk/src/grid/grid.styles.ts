import { css } from 'lit';

/** Square cells, as large as the stage allows. A game sets `--gap` and `--margin`, and reads `--cell`. */
export const gridStyles = css`
  .grid {
    --gap: 0px;
    --margin: 2cqmin;
    --fitted: min(
      (100cqw - 2 * var(--margin) + var(--gap)) / var(--cols) - var(--gap),
      (100cqh - 2 * var(--margin) + var(--gap)) / var(--rows) - var(--gap)
    );
    --cell: var(--fitted);
    display: grid;
    gap: var(--gap);
  }
  .row {
    position: relative;
    display: flex;
    gap: inherit;
  }
  .cell {
    position: relative;
    width: var(--cell);
    height: var(--cell);
    padding: 0;
    border: 0;
    background: none;
  }
  @media (pointer: coarse) {
    .grid:not([data-keys]) .cell:focus {
      outline: 0;
    }
  }
`;
