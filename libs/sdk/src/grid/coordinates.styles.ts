import { css } from 'lit';

/** Letters above a grid and numbers to its left, inside any element of the class `coordinates`. */
export const coordinateStyles = css`
  .coordinates .grid {
    --margin: 22px;
  }
  .coordinates .row::before,
  .coordinates .row:first-child .cell::before {
    position: absolute;
    font-size: 13px;
    font-weight: 700;
  }
  .coordinates .row::before {
    right: calc(100% + 5px);
    content: attr(data-row) / '';
    line-height: var(--cell);
  }
  .coordinates .row:first-child .cell::before {
    inset: auto 0 100%;
    content: attr(data-column) / '';
  }
`;
