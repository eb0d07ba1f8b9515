import { css } from 'lit';
import { adoptStyles } from '../../parts/adopt-styles.js';

/** For admins' and teachers' screens. */
const staffStyles = css`
  .tabs {
    display: flex;
    flex-wrap: wrap;
    padding: 4px;
    border-radius: 24px;
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .tabs a {
    padding: 8px 16px;
    border-radius: 20px;
    color: var(--ink);
    text-decoration: none;
  }
  .tabs [aria-current] {
    background: var(--felt);
    color: var(--cream);
  }
  .filters {
    display: grid;
    grid-template-columns: 2fr 1fr 1fr;
    gap: 12px;
  }
  html .sorter {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    min-height: 32px;
    padding: 0;
    border: 0;
    background: none;
    text-align: inherit;
  }
  .sorter svg {
    width: 16px;
  }
  .entries li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding: 10px 0;
    border-top: 1px solid var(--line);
  }
  .facts-list {
    display: grid;
    grid-template-columns: fit-content(50%) 1fr;
    gap: 4px 16px;
  }
  .facts-list dt {
    font-weight: 700;
  }
  .tick {
    display: grid;
    place-items: center;
    min-width: 36px;
    height: 40px;
  }
  .tick input {
    width: 20px;
    height: 20px;
    margin: 0;
  }
  .chosen {
    position: sticky;
    bottom: 12px;
    padding: 8px;
    padding-inline-start: 16px;
    border: 1px solid var(--line);
    border-radius: 16px;
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .chosen b {
    flex: 1;
    white-space: nowrap;
  }
  dialog:has(.review) {
    width: min(760px, 100vw - 24px);
    max-height: calc(100dvh - 24px);
    padding-bottom: 0;
    scroll-padding-bottom: 120px;
  }
  .review h3 {
    margin: 0 0 -8px;
    font-size: 16px;
  }
  .review .footer {
    position: sticky;
    bottom: 0;
    gap: 8px;
    margin-inline: -4px;
    padding: 12px 4px;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  .review .footer .actions > p {
    flex: 1 1 240px;
    font-weight: 700;
  }
  .review summary {
    padding-block: 8px;
    font-weight: 700;
    cursor: pointer;
  }
  .meanings {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 200px), 1fr));
    gap: 12px;
  }
  .meanings :is(span, small) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .meanings .unused select {
    background: var(--well);
    color: var(--soft-ink);
  }
  .review li {
    display: grid;
    grid-template-columns: auto 1fr 1fr;
    align-items: center;
    gap: 4px 8px;
    padding: 8px 0;
    border-top: 1px solid var(--line);
    font-size: 15px;
  }
  .review li small {
    display: block;
  }
  .review li.left-out b {
    color: var(--soft-ink);
    text-decoration: line-through;
  }
  html .review li .quiet {
    margin-inline-start: -10px;
    color: var(--accent);
  }
  .review code {
    font-size: 16px;
    white-space: nowrap;
  }
  .class-code {
    font:
      800 clamp(28px, 8vw, 40px) ui-monospace,
      monospace;
    letter-spacing: 0.08em;
  }
  .inline-form {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 12px;
  }
  .inline-form > .field {
    flex: 1 1 180px;
  }
  .users th small {
    display: none;
  }
  /* Addresses, selectors and sizes are written from the left in any language. */
  .input:is([type='url'], [name='origins']),
  .wrap-form details input {
    direction: ltr;
  }
  .sign-in-cards {
    display: none;
  }
  .review > [autofocus] {
    outline: 0;
  }
  @page {
    margin: 12mm;
  }
  @media print {
    body:has(> .sign-in-cards) > :not(.sign-in-cards) {
      display: none;
    }
    :is(html, body):has(.sign-in-cards) {
      background: none;
    }
    .sign-in-cards {
      display: grid;
      grid-template-columns: 1fr 1fr;
      color: #000;
    }
    .sign-in-cards section {
      padding: 6mm;
      border: 1px dashed #888;
      break-inside: avoid;
    }
    .sign-in-cards dd {
      font-family: ui-monospace, monospace;
    }
  }
  @media screen and (width < 640px) {
    .tabs {
      width: 100%;
    }
    .tabs a {
      flex: auto;
      padding-inline: 8px;
      text-align: center;
    }
    .users th small {
      display: block;
    }
    .review li {
      grid-template-columns: auto 1fr;
    }
    .review li > :nth-child(3) {
      grid-column: 2;
    }
    .review li.left-out > span.tick {
      height: auto;
    }
    .users .tight {
      padding: 0;
    }
    .filters {
      grid-template-columns: 1fr;
    }
    .users :is(th, td):not(.tight) {
      padding: 4px 2px;
      white-space: normal;
      hyphens: auto;
    }
    .users .badge,
    parlour-class-scores th:first-child {
      white-space: normal;
    }
  }
`;

adoptStyles(staffStyles);
