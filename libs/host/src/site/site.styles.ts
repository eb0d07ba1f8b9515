import { controlStyles, tokens } from '#ui';
import { css } from 'lit';

export const siteStyles = [
  // What the page's own text inherits must not reach in.
  css`
    .room {
      all: initial;
      /* Chrome resets the language too, by which it picks Chinese or Japanese letter forms. */
      -webkit-locale: revert-layer;
    }
  `,
  tokens,
  controlStyles,
  css`
    :host {
      display: block;
    }
    :host([hidden]) {
      display: none;
    }
    .room {
      display: grid;
      box-sizing: border-box;
      gap: 12px;
      padding: 16px;
      border-radius: var(--radius);
      background: var(--surface);
      box-shadow: 0 1px 3px #3a220a40;
      overflow-wrap: anywhere;
    }
    form.room {
      margin-block: 8px;
    }
    h2,
    p {
      margin: 0;
    }
    h2 {
      font-size: 20px;
    }
    small,
    .aside {
      color: var(--soft-ink);
      font-size: 15px;
      font-weight: 400;
    }
    [role='alert'] {
      color: light-dark(#a3231b, #ffa79b);
      font-weight: 700;
    }
    .row {
      display: flex;
      flex-wrap: wrap;
      align-items: end;
      gap: 8px;
    }
    .row > .field {
      flex: 1 1 240px;
    }
    table {
      width: 100%;
      border-collapse: collapse;
    }
    tbody :is(td, th) {
      height: 40px;
      padding: 0 8px;
      border-top: 1px solid var(--well);
      text-align: start;
    }
    tbody td:first-child {
      width: 30px;
    }
    tbody td:last-child {
      font-variant-numeric: tabular-nums;
      text-align: end;
      white-space: nowrap;
    }
    .own {
      background: var(--well);
    }
    .place {
      display: grid;
      place-items: center;
      min-width: 30px;
      height: 30px;
      border-radius: 15px;
      font-weight: 800;
    }
    tr:nth-child(-n + 3) .place {
      background: #f2c14e;
      color: #33261a;
    }
    tr:nth-child(2) .place {
      background: #d5d3cd;
    }
    tr:nth-child(3) .place {
      background: #e0a370;
    }
  `,
];
