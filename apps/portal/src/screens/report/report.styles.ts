import { css } from 'lit';
import { adoptStyles } from '../../parts/adopt-styles.js';

adoptStyles(css`
  .report {
    --known: light-dark(#1f6149, #8fd6b4);
    --missed: light-dark(#f8d9cc, #6b2f22);
  }
  .report h3 {
    margin: 0;
    font-size: 16px;
  }
  .report-filters {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 12px;
  }
  .report-filters > * {
    flex: 1 1 160px;
    max-width: 340px;
  }

  .hardest {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 330px), 1fr));
    gap: 20px 36px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .hardest li {
    display: flex;
    align-items: start;
    gap: 12px;
  }
  .hardest .share {
    flex: none;
    width: 76px;
    color: var(--accent);
    font-size: 24px;
    font-weight: 900;
    line-height: 1;
    text-align: end;
    white-space: nowrap;
  }
  .hardest li > div {
    flex: 1;
    min-width: 0;
  }
  .report .hardest h3 {
    font-size: 19px;
    font-weight: 800;
    line-height: 1.25;
  }
  .hardest .meter {
    display: block;
    margin-block: 6px 4px;
    border-radius: 4px;
    background: var(--well);
  }
  /* All are as long as those beside a picture, so that they can be compared. */
  .hardest:has(img) li:not(:has(img)) .meter {
    margin-inline-end: 64px;
  }
  .hardest .meter > span {
    display: block;
    height: 0;
    border-block: 4px solid var(--accent);
    border-radius: inherit;
  }
  .hardest p {
    color: var(--soft-ink);
    font-size: 14px;
  }
  .hardest b {
    color: var(--ink);
  }
  .hardest img {
    display: block;
    width: 52px;
    height: 52px;
    border-radius: 10px;
    object-fit: contain;
  }

  .report-people {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 16px;
  }
  @media (width >= 900px) {
    .report-people {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
  .class-list {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 330px), 1fr));
    gap: 8px 16px;
  }
  .class-progress {
    padding: 10px 14px;
    border-radius: 12px;
    background: var(--well);
    font-size: 15px;
  }

  .pupil-results {
    font-size: clamp(14px, 4vw, 16px);
  }
  .pupil-results :is(th, td) {
    padding: 0 4px;
  }
  html .pupil-results :is(th, td) {
    white-space: normal;
  }
  html .pupil-results :is(thead th, td.number) {
    overflow-wrap: normal;
  }
  parlour-merge-card [data-dropping] {
    outline: 3px dashed var(--accent);
  }
  .pupil-results small {
    display: block;
    font-size: 13px;
    white-space: normal;
  }
  .pupil-results td > div {
    margin-block: 4px;
    line-height: 1.25;
  }
  html .pupil-results th button {
    display: flex;
    align-items: center;
    gap: 4px;
    width: 100%;
    min-height: 40px;
    padding: 4px 0;
    line-height: 1.15;
    border: 0;
    background: none;
    font-weight: 700;
    text-align: start;
  }
  .pupil-results th svg {
    flex: none;
    width: 16px;
    color: var(--soft-ink);
  }
  .pupil-results [aria-expanded='true'] svg {
    rotate: 90deg;
  }
  .pupil-results [aria-expanded='true']:dir(rtl) svg {
    rotate: -90deg;
  }
  .pupil-results .tries {
    border: 0;
  }
  .pupil-results li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    margin-block-end: 8px;
    margin-inline-start: 7px;
    padding-inline-start: 12px;
    border-inline-start: 2px solid var(--line);
  }

  .legend,
  .legend li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 16px;
    color: var(--soft-ink);
    font-size: 14px;
  }
  .legend li {
    gap: 4px;
  }
  .legend span {
    padding: 2px 6px;
    border-radius: 6px;
  }
  .report .known {
    color: var(--known);
  }
  .report .missed {
    background: var(--missed);
    color: var(--ink);
    font-weight: 900;
  }
  .item-grid {
    max-height: max(80svh, 280px);
    overflow: auto;
  }
  .item-grid table {
    width: auto;
    border-collapse: separate;
    border-spacing: 0;
    font-size: 15px;
  }
  .item-grid :is(th, td) {
    height: 34px;
    border-bottom: 1px solid var(--line);
  }
  .item-grid td:not(.number) {
    min-width: 28px;
    padding: 0;
    border-inline-start: 1px solid var(--line);
    text-align: center;
    white-space: nowrap;
  }
  .item-grid th {
    position: sticky;
    background: var(--surface);
  }
  .item-grid thead th {
    top: 0;
    z-index: 1;
    padding-bottom: 6px;
    vertical-align: bottom;
  }
  .item-grid th:first-child {
    inset-inline-start: 0;
    width: clamp(104px, 30vw, 210px);
    min-width: clamp(104px, 30vw, 210px);
    padding-inline-start: 0;
  }
  .item-grid thead th:first-child {
    z-index: 2;
  }
  .item-grid thead .pupil {
    padding-inline: 0;
    color: var(--ink);
    text-align: center;
  }
  .item-grid .pupil bdi {
    display: inline-block;
    max-height: min(120px, 22svh);
    overflow: hidden;
    rotate: 180deg;
    /* Upright Chinese and Japanese would be turned upside down. */
    text-orientation: sideways;
    text-overflow: ellipsis;
    vertical-align: bottom;
    writing-mode: vertical-rl;
  }
`);
