import { css } from 'lit';
import { adoptStyles } from '../../parts/adopt-styles.js';

adoptStyles(css`
  parlour-set-picture {
    display: block;
    flex: none;
    aspect-ratio: 1;
  }
  parlour-set-picture .missing {
    display: grid;
    place-items: center;
    height: 100%;
    color: var(--danger);
  }
  parlour-set-picture img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 6px;
    object-fit: cover;
  }

  parlour-set-list {
    .ways .file {
      background: var(--surface);
    }
    h2 {
      margin-top: 8px;
    }
    .sets {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 270px), 1fr));
      gap: 16px;
    }
    .sets > li {
      padding: 0 0 8px;
      overflow: hidden;
    }
    .sets > li > :first-child {
      display: block;
      width: 100%;
      padding: 0;
      border: 0;
      background: none;
      color: inherit;
      text-align: start;
      text-decoration: none;
      outline-offset: -4px;
    }
    .sets b {
      display: block;
      padding: 12px 16px 2px;
      font-size: 19px;
      font-weight: 800;
      line-height: 1.25;
      overflow-wrap: anywhere;
    }
    .sets > li > :last-child {
      padding-inline: 16px 8px;
    }
    .sets > li > p:last-child {
      padding-bottom: 8px;
    }
    .set-cover {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: 8px;
      height: 120px;
      background: radial-gradient(at 50% 30%, #fff2, #0002) var(--felt);
    }
    .set-cover > * {
      display: grid;
      place-content: center stretch;
      width: 76px;
      height: 76px;
      padding: 6px;
      overflow: hidden;
      border-radius: 10px;
      background: var(--cream);
      color: #33261a;
      font-size: 14px;
      font-weight: 800;
      line-height: 1.1;
      text-align: center;
      box-shadow: 0 3px 8px #0006;
      transition: rotate 0.2s;
    }
    .set-cover > :first-child {
      rotate: -6deg;
    }
    .set-cover > :nth-child(3) {
      rotate: 5deg;
    }
    li > :hover .set-cover > * {
      rotate: 0deg;
    }
  }

  parlour-set-editor {
    /* A title or a heading stays beside its icon, and an empty cell is as its table. */
    :is(h1, [role='columnheader']):dir(rtl) > input,
    :dir(rtl) > input:placeholder-shown {
      text-align: right;
    }
    :dir(rtl) > input:placeholder-shown {
      direction: rtl;
    }
    h1 input {
      width: 100%;
      padding: 4px 8px;
      border: 1px dashed #0000;
      border-radius: 10px;
      background: none;
      text-overflow: ellipsis;
    }
    h1 input:is(:hover, :placeholder-shown) {
      border-color: var(--soft-ink);
    }
    .studio {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-items: start;
      gap: 16px;
    }
    .sheet {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 10px;
      padding: clamp(10px, 2vw, 16px);
    }
    .sheet[data-dropping] {
      outline: 3px dashed var(--accent);
    }
    .toolbar,
    .toolbar > div,
    .tally,
    .tally > *,
    .language {
      display: flex;
      align-items: center;
    }
    .toolbar {
      flex-wrap: wrap;
      gap: 4px 8px;
    }
    .toolbar > [role='group'] {
      flex-wrap: wrap;
    }
    .toolbar .quiet {
      gap: 2px;
      padding-inline: 6px 10px;
    }
    .toolbar .quiet svg {
      width: 16px;
    }
    .row-tools {
      margin-inline-start: auto;
    }
    .outcome:not(.shown) {
      position: absolute;
    }
    .outcome.shown {
      display: flex;
      align-items: start;
      padding: 2px;
      padding-inline-start: 12px;
      border-radius: 10px;
      background: var(--well);
      font-size: 15px;
    }
    .shown .said {
      display: flex;
      flex: 1;
      flex-wrap: wrap;
      align-items: center;
      gap: 4px 16px;
      min-width: 0;
      min-height: 40px;
      padding: 4px 0;
    }
    .said .field {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 4px 8px;
    }
    .said .field .input {
      width: auto;
      max-width: 100%;
    }
    .said .problem {
      width: 100%;
      max-height: 120px;
      overflow: auto;
    }
    .ways-in {
      display: grid;
      gap: 12px;
      padding: 16px 8px;
      color: var(--soft-ink);
    }
    .ways-in li {
      display: flex;
      gap: 12px;
    }
    .ways-in :is(i, svg) {
      color: var(--ink);
    }
    .tally,
    .language {
      flex-wrap: wrap;
      gap: 0 12px;
      color: var(--soft-ink);
      font-size: 14px;
      font-weight: 700;
    }
    .tally svg {
      width: 16px;
      margin-inline-end: 2px;
    }
    .tally button {
      min-height: 32px;
      padding: 0;
      border: 0;
      background: none;
      text-decoration: underline;
    }
    .tally .bad {
      color: var(--danger);
    }
    .language .input {
      width: 150px;
      height: 36px;
      color: var(--ink);
    }
    .column-languages summary {
      padding-block: 6px;
      color: var(--soft-ink);
      font-size: 14px;
      font-weight: 700;
      cursor: pointer;
    }
    .column-languages > div {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(180px, 1fr));
      gap: 8px 12px;
    }
    .preview,
    parlour-live-game {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 10px;
    }
    .preview > .chips .chip:not(:has(:checked)) {
      background: var(--surface);
    }
    .card.game-setup {
      gap: 10px;
      padding: 12px 16px;
    }
    @media (width < 560px) {
      .toolbar > [role='group'] {
        order: 1;
      }
      .toolbar .quiet {
        padding-inline: 2px 8px;
        font-size: 14px;
      }
    }
    @media (width >= 960px) {
      .studio {
        grid-template-columns: minmax(0, 1fr) 375px;
      }
    }
  }

  .media-dialog {
    parlour-picture-search {
      display: grid;
      gap: 8px;
    }
    .present {
      display: flex;
      align-items: end;
      gap: 12px;
    }
    .present .field {
      flex: 1;
    }
    .present parlour-set-picture {
      width: clamp(64px, 18vw, 110px);
    }
    .present img {
      object-fit: contain;
    }
    .gallery {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(64px, 1fr));
      grid-auto-rows: max-content;
      gap: 6px;
      max-height: 160px;
      padding: 4px;
      overflow: auto;
    }
    .gallery.found {
      height: 160px;
    }
    .gallery button {
      padding: 5px;
      border: 0;
      border-radius: 10px;
      background: var(--well);
    }
    .gallery button:hover {
      background: var(--line);
    }
    .gallery p {
      grid-column: 1 / -1;
    }
    .actions > :last-child {
      margin-inline-start: auto;
    }
  }
`);
