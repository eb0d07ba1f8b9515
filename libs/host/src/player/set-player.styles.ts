import { css } from 'lit';

export const playerStyles = css`
  body {
    margin: 0;
    background: var(--surface);
  }
  header {
    display: flex;
    align-items: center;
    height: 44px;
    padding-inline: 14px 2px;
    background: var(--felt);
    color: #fdf3dc;
  }
  h1 {
    flex: 1;
    margin: 0;
    overflow: hidden;
    font-size: 18px;
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  /* A title that runs the other way is cut at its own end. */
  h1 bdi {
    display: block;
    max-width: max-content;
    overflow: inherit;
    text-overflow: inherit;
  }
  h1 small {
    display: block;
    font-size: 12px;
    line-height: 1;
  }
  header button {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 40px;
    padding: 0 10px;
    border: 0;
    border-radius: 12px;
    background: none;
    font-weight: 700;
  }
  header button:hover {
    background: #0003;
  }
  header button:focus-visible {
    outline-color: #ffe08a;
    outline-offset: -3px;
  }
  @media (width < 480px) {
    header button span {
      position: absolute;
      clip-path: inset(50%);
      inset-inline-end: 0;
    }
  }
  main {
    max-width: 1000px;
    margin: auto;
  }
  #notices {
    width: min(720px, 100vw - 16px);
    max-height: calc(100dvh - 104px);
    padding: 16px;
    border: 1px solid var(--soft-ink);
    border-radius: 10px;
    background: var(--surface);
    color: var(--ink);
    font-size: 13px;
    white-space: pre-wrap;
  }
  .fault {
    padding: 32px 16px;
    text-align: center;
  }
`;
