import { css } from 'lit';

export const inspectorStyles = css`
  body {
    --page: light-dark(#f4ead5, #1d150f);
    --line: light-dark(#e2d3b4, #4d3b2c);
    --code: 13px/1.6 ui-monospace, 'SF Mono', Menlo, Consolas, monospace;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100svh;
    margin: 0;
    background: var(--page);
  }
  body.room {
    font-size: 14px;
  }
  h1,
  h2,
  p,
  pre {
    margin: 0;
  }
  header,
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
  header {
    padding: 10px 16px;
    background: var(--felt);
    color: #fff;
  }
  h1 {
    margin-right: auto;
    font-size: 18px;
  }
  h1 span {
    font-weight: 400;
  }
  header .button {
    min-height: 34px;
    padding: 0 12px;
    background: #0004;
    color: inherit;
    text-decoration: none;
  }
  header :focus-visible {
    outline-color: #ffe08a;
  }
  main {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(360px, 38vw, 560px);
    gap: 16px;
    padding: 16px;
  }
  .stage {
    overflow: auto;
  }
  .side {
    display: flex;
    flex-direction: column;
    gap: 12px;
    overflow: auto;
  }
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 8px;
    padding: 12px 14px;
    border: 1px solid var(--line);
    border-radius: 16px;
    background: var(--surface);
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 15px;
  }
  .soft,
  .null {
    color: var(--soft-ink);
  }
  .line .soft {
    flex: 1;
  }
  .line .button {
    min-height: 32px;
    padding: 0 12px;
  }
  .line .step {
    padding: 0 6px;
  }
  [type='range'] {
    flex: 1;
    min-width: 0;
    height: 24px;
    margin: 0 6px;
    border-radius: 12px;
  }
  .alert {
    border-color: var(--accent);
    border-left-width: 6px;
  }
  .alert h2 {
    color: var(--accent);
  }
  .alert code,
  pre,
  .tree,
  .moves {
    font: var(--code);
  }
  pre {
    padding: 8px 10px;
    overflow: auto;
    border-radius: 8px;
    background: var(--well);
  }
  ol,
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .moves {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    max-height: 106px;
    margin: -5px;
    padding: 5px;
    overflow: auto;
  }
  .moves button {
    min-height: 28px;
    padding: 0 8px;
    border: 0;
    border-left: 4px solid var(--seat, var(--line));
    border-radius: 6px;
    background: var(--well);
  }
  .moves small {
    font-size: 11px;
  }
  .moves [aria-current='true'] {
    background: var(--ink);
    color: var(--surface);
    forced-color-adjust: none;
  }
  .moves :disabled {
    text-decoration: line-through;
  }
  .data {
    flex: 1 0 220px;
    min-height: 0;
  }
  .data .chip {
    min-height: 32px;
    padding: 0 10px;
  }
  .tree {
    flex: 1;
    overflow: auto;
  }
  .tree details ul {
    margin-left: 4px;
    padding-left: 12px;
    border-left: 1px solid var(--line);
  }
  summary {
    min-height: 24px;
    cursor: pointer;
  }
  .row {
    display: flex;
    gap: 1ch;
    min-height: 24px;
  }
  .key {
    flex: none;
    font-weight: 700;
  }
  .string {
    color: light-dark(#1b5c34, #9fdcae);
  }
  .number,
  .boolean {
    color: light-dark(#1a5490, #a5cdf7);
  }
  mark {
    border-radius: 3px;
    background: light-dark(#ffe9a8, #4f3a0c);
    color: inherit;
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  @media (max-width: 760px) {
    body,
    main {
      display: block;
      height: auto;
    }
    main {
      padding: 8px;
    }
    h1 {
      min-width: 260px;
    }
    header {
      padding: 8px;
    }
    header .button,
    .data .chip {
      padding: 0 8px;
      font-size: 12px;
    }
    .side {
      margin-top: 8px;
    }
    .data {
      flex: none;
    }
  }
`;
