import { css } from 'lit';
import { adoptStyles } from '../../parts/adopt-styles.js';

adoptStyles(css`
  parlour-set-table {
    --row-height: 48px;
    --heading-height: 40px;
    --warning: light-dark(#7a5200, #f2c968);
    display: block;
    container-type: inline-size;

    .scroller {
      max-height: clamp(220px, 100svh - 320px, 760px);
      overflow: auto;
      border: 1px solid var(--line);
      border-radius: 10px;
      scroll-padding-block-start: var(--heading-height);
      scroll-padding-inline-start: 40px;
      overflow-anchor: none;
    }
    [role='grid'] {
      --notes: 0px;
      --column: max(116px, 60px + var(--letters) * 8px);
      position: relative;
      min-width: calc(40px + var(--columns) * var(--column) + var(--notes));
      height: calc(var(--heading-height) + var(--rows) * var(--row-height));
    }
    .noted {
      --notes: 32px;
    }
    [role='row'] {
      position: absolute;
      top: calc(var(--heading-height) + var(--row) * var(--row-height));
      display: grid;
      grid-template-columns: 40px repeat(var(--columns), minmax(0, 1fr)) var(--notes);
      width: 100%;
      height: var(--row-height);
    }
    [role='row'] > * {
      position: relative;
      display: flex;
      align-items: center;
      min-width: 0;
      overflow: hidden;
      box-shadow: inset -1px -1px var(--line);
    }
    [role='row']:dir(rtl) > * {
      box-shadow: inset 1px -1px var(--line);
    }
    [role='row'].headings {
      position: sticky;
      top: 0;
      z-index: 2;
      height: var(--heading-height);
      background: var(--well);
      color: var(--soft-ink);
      font-size: 14px;
      font-weight: 800;
    }
    .headings svg {
      width: 16px;
    }
    .headings > * > svg {
      margin-inline: 8px 6px;
    }
    .headings input {
      padding: 0;
      color: var(--ink);
    }
    .headings button {
      flex: none;
      justify-content: center;
      width: 28px;
      padding: 0;
    }
    .headings button[hidden] {
      display: none;
    }
    [role='row'] > [role='rowheader'] {
      position: sticky;
      inset-inline-start: 0;
      z-index: 1;
      justify-content: center;
      background: var(--well);
      color: var(--soft-ink);
      font-size: 13px;
      font-weight: 700;
      cursor: pointer;
      user-select: none;
    }
    input,
    button {
      width: 100%;
      min-width: 0;
      height: 100%;
      padding: 0 10px;
      border: 0;
      background: none;
      text-overflow: ellipsis;
    }
    input::placeholder {
      font-style: italic;
    }
    button {
      display: flex;
      align-items: center;
      gap: 8px;
      color: var(--soft-ink);
    }
    button:hover {
      background: color-mix(in srgb, var(--ink) 6%, transparent);
    }
    button.filled:has(parlour-set-picture) {
      padding-inline-start: 4px;
    }
    button span {
      overflow: hidden;
      font-size: 14px;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    :is(input, button):focus {
      outline: 2px solid var(--accent);
      outline-offset: -2px;
    }
    parlour-set-picture {
      width: 40px;
    }
    .faulty {
      background: color-mix(in srgb, var(--danger) 11%, transparent);
    }
    .doubtful {
      background: color-mix(in srgb, #e0a100 14%, transparent);
    }
    [aria-selected='true'] {
      background: color-mix(in srgb, var(--accent) 18%, transparent);
    }
    .note {
      display: flex;
      align-items: center;
      gap: 6px;
      padding: 0 7px;
      font-size: 13px;
      font-weight: 700;
      line-height: 1.15;
    }
    .note:not(.bad) {
      color: var(--warning);
    }
    .note svg {
      width: 18px;
    }
    .note span {
      display: none;
      max-height: 2.3em;
      overflow: hidden;
    }
    .row-problems {
      padding-top: 8px;
      font-size: 14px;
      font-weight: 700;
    }
    @container (width > 560px) {
      .noted {
        --notes: 150px;
      }
      .note span {
        display: block;
      }
    }
    @media (forced-colors: active) {
      [role='row'] > * {
        border: 1px solid;
      }
      [aria-selected='true'] {
        border: 3px solid Highlight;
      }
    }
  }
`);
