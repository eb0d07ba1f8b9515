import { css } from 'lit';

export const styles = css`
  .seat-0 {
    --seat: var(--seat-0);
    --mark: '●';
  }
  .seat-1 {
    --seat: var(--seat-1);
    --mark: '◆';
  }
  .seat-2 {
    --seat: var(--seat-2);
    --mark: '▲';
  }
  .seat-3 {
    --seat: var(--seat-3);
    --mark: '■';
  }
  .scores:has(.seat-2) {
    flex-wrap: wrap;
  }
  .frame:not([data-compact]) .scores:has(.seat-2) {
    flex-basis: 520px;
  }
  .frame:not([data-side]) .scores:has(.seat-2) .seat {
    flex: 1 1 125px;
  }
  /* Three or four names share a phone's row in two thin lines. */
  .frame[data-compact]:not([data-side]) .scores:has(.seat-2) .seat {
    flex-basis: 40%;
    flex-direction: row;
    gap: 3px;
    height: 21px;
    padding: 0 4px;
    border-radius: 7px;
    & span {
      margin-inline-end: auto;
    }
    & b {
      padding-inline-start: 3px;
      border-inline-start: 1px solid #8888;
      font-size: 14px;
    }
    &::before {
      position: static;
    }
  }
  [data-compact] .seat::before {
    position: absolute;
    bottom: 4px;
    inset-inline-start: 7px;
  }
  .seat {
    position: relative;
    border: 2px solid var(--seat);
    transition:
      background 0.3s,
      color 0.3s;
  }
  .seat::before {
    content: var(--mark) / '';
    color: var(--seat);
  }
  .playing,
  .playing::before {
    background: var(--seat);
    color: #fff;
  }
  .playing span {
    text-decoration: underline;
  }
  .grid {
    --gap: min(11cqw / var(--cols) - 1px, 11cqh / var(--rows) - 1px);
    /* The margin gives way before a card falls under 24 px. */
    --margin: clamp(2px, 50cqw - var(--cols) * 13px, 3.5cqmin);
  }
  :where(.own-cards) .grid {
    --widest: max(var(--cell) * 1.8, 180px);
    --gap: min(8cqw / var(--cols) - 2px, 8cqh / var(--rows));
    --margin: 2cqmin;
  }
  /* Cards take up spare height, and a page's own cards spare width too, for their words. */
  .cell {
    --wide: calc((100cqw - 2 * var(--margin) + var(--gap)) / var(--cols) - var(--gap));
    --tall: calc((100cqh - 2 * var(--margin) + var(--gap)) / var(--rows) - var(--gap));
    --width: min(var(--wide), var(--widest, var(--cell)));
    width: var(--width);
    height: min(var(--tall), max(var(--cell) * 1.5, 48px));
    border-radius: 0.24em;
    font-size: calc(var(--cell) * 0.55);
    perspective: 7em;
  }
  .back,
  .face {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow:
      0 0.05em 0 #0004,
      0 0.08em 0.18em #0005;
    backface-visibility: hidden;
    transition:
      rotate 0.4s,
      scale 0.3s,
      translate 0.15s;
  }
  .back {
    border: 0.09em solid #fdf3dc;
    background:
      radial-gradient(circle, #fdf3dc 9%, #0000 10% 16%, #fdf3dc 17% 19%, #0000 20%),
      repeating-conic-gradient(#fff2 0 15deg, #0000 0 30deg) var(--parlour-card, #c9622f);
  }
  /* A set's two sides differ in colour, in pattern and in their corners. */
  .side-0,
  .side-1 {
    /* Short words and long ones then look like one list. */
    --largest: max(0.5em, 22px);
  }
  .side-0 {
    --edge: var(--parlour-card, #c9622f);
    border-radius: 0.1em;
  }
  .side-1 {
    --edge: var(--parlour-second-card, #2f6fb3);
    --paper: #e9f3ff;
    border-radius: 0.36em;
  }
  .side-1 .back {
    background: repeating-linear-gradient(135deg, #fff2 0 0.14em, #0000 0 0.28em) var(--edge);
  }
  @media (hover: hover) {
    .face-up .cell:not(.won):hover .face,
    .cell:hover .back {
      translate: 0 -3%;
    }
  }
  .face {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    overflow: hidden;
    border: 0.1em solid var(--seat, #fdf3dc);
    background: var(--paper, #fffaef);
    color: #33261a;
    font-weight: 800;
    line-height: 1;
    rotate: y -180deg;
  }
  .face img {
    width: 1.25em;
    height: 1.25em;
  }
  .own img {
    flex: 1;
    width: 100%;
    min-height: 0;
    object-fit: contain;
  }
  .own {
    border-width: 0.06em;
  }
  /* A word is broken only if it is still too wide at the smallest size. */
  .own span {
    --room: min(var(--width) + var(--cell), var(--cell) * 3);
    max-width: 100%;
    max-height: 100%;
    font-size: clamp(
      9px,
      min(var(--lines) * var(--room) * 0.275, (var(--width) - 0.25em) / var(--word)),
      min(var(--most), var(--largest, 1em))
    );
    font-weight: 500;
    text-wrap: balance;
    hyphens: auto;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  :is(.side-0, .side-1):not(.won) .face {
    border-color: var(--edge);
  }
  .loading span {
    animation: appear 0.3s 1s backwards;
  }
  .face svg {
    width: 0.9em;
    height: 0.9em;
    color: var(--edge, #c9622f);
  }
  .face svg:not(:only-child) {
    position: absolute;
    top: 2px;
    right: 4px;
    width: 16px;
    height: 16px;
  }
  .sound-playing svg {
    animation: cheer 0.6s infinite;
  }
  .face-up .cell:not(.won) {
    cursor: pointer;
  }
  .face-up .won .face {
    border-color: #8fd6ae;
    background: #bfe8cf;
    scale: 0.84;
    &::after {
      position: absolute;
      top: 3px;
      left: 0.4em;
      content: '✓' / '';
      color: #1f6149;
      font-size: max(12px, 0.3em);
    }
  }
  .face-up [aria-selected] .face {
    outline: max(3px, 0.07em) solid #ffe08a;
    background: #ffefb8;
  }
  .no-match [aria-selected] .face {
    outline: max(3px, 0.07em) dashed #ff9c85;
    background: #ffdcd2;
    animation: shake 0.3s;
  }
  .missed {
    outline: 0.08em dashed #ffe08a;
    outline-offset: 0.02em;
  }
  .gap,
  .up {
    cursor: default;
  }
  .up .face {
    rotate: y 0deg;
  }
  .up .back {
    rotate: y 180deg;
  }
  .won {
    animation: cheer 0.5s 0.3s;
  }
  .won .face {
    background: color-mix(in srgb, var(--seat) 22%, #fffaef);
  }
  .rivals .won .face::after {
    position: absolute;
    top: 0.15em;
    left: 0.25em;
    content: var(--mark);
    color: var(--seat);
    font-size: 0.3em;
  }
  .typed {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
    align-items: center;
    gap: 4px 12px;
  }
  ul {
    display: flex;
    gap: 14px;
    min-height: 24px;
    margin: 0;
    padding: 0;
    overflow: auto;
    scrollbar-width: thin;
    font-size: 14px;
    list-style: none;
    white-space: nowrap;
  }
  .coach {
    display: grid;
    gap: 6px;
    padding: 10px;
    border-radius: 12px;
    background: var(--well);
    font-size: 14px;
    text-wrap: balance;
  }
  .coach .actions .button {
    flex: 0 0 auto;
    width: 40px;
    padding: 0;
    background: var(--surface);
    color: var(--accent);
    text-decoration: underline;
  }
  .size {
    border-radius: 10px;
    &::after {
      content: '›' / '';
    }
  }
  @keyframes cheer {
    50% {
      scale: 1.1;
    }
  }
  @keyframes shake {
    25% {
      translate: -5%;
    }
    75% {
      translate: 5%;
    }
  }
  @media (forced-colors: active) {
    .back {
      background: ButtonText;
    }
  }
`;
