import { css } from 'lit';

export const gamesStyles = css`
  .zip-drop {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    padding: 16px;
    border: 2px dashed var(--line);
    border-radius: 16px;
  }
  .zip-drop[data-dropping] {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 12%, transparent);
  }
  .outside-list {
    max-height: 8em;
    margin: 0;
    padding-inline-start: 20px;
    overflow: auto;
    overflow-wrap: anywhere;
  }
  .wrap-form summary {
    padding: 4px 0;
    font-weight: 700;
    cursor: pointer;
  }
`;
