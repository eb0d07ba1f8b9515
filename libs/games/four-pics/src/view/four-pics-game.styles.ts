import { css } from 'lit';

export const styles = css`
  /* A narrow game stands upright, whatever ratio() has set on the table. */
  @container frame (width < 532px) {
    .frame:not([data-side]) .table {
      --ratio: 0.6 !important;
    }
  }
  /* The letters are measured in --unit, and the pictures take what they leave, above or beside them. */
  .board {
    --unit: min(0.92cqw, 0.56cqh);
    --width: min(97cqw, 130 * var(--unit));
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    place-items: center;
    height: 94cqh;
    outline: 0;
  }
  .puzzle {
    display: grid;
    grid-template: minmax(0, calc(100 * var(--unit))) min-content / 100%;
    place-content: center;
    justify-items: center;
    width: 100%;
    height: 100%;
  }
  .pictures {
    position: relative;
    display: grid;
    grid-template: 1fr 1fr / 1fr 1fr;
    gap: 3%;
    height: 100%;
    aspect-ratio: 1;
    contain: size;
    animation: appear 0.2s;
  }
  [data-count='1'] {
    grid-template: 100% / 100%;
  }
  [data-count='2'] {
    grid-template-columns: 100%;
  }
  [data-count='3'] .picture:nth-child(3):not([aria-pressed='true']) {
    left: 53%;
  }
  @container stage (aspect-ratio > 1.1) {
    .board {
      --unit: min(0.47cqw, 0.9cqh, (94cqw - var(--width)) / 100);
      --width: max(min(43cqw, 99cqh), min(60cqw, 310px));
      grid-template: 100% / calc(100 * var(--unit)) auto;
      gap: 2cqw;
    }
  }
  .picture {
    position: relative;
    padding: 4px;
    overflow: hidden;
    border: 0;
    border-radius: calc(4 * var(--unit));
    background: #fffaef;
    box-shadow: 0 3px 8px #0006;
    color: #33261a;
    font-size: max(12px, 4.5 * var(--unit));
    cursor: zoom-in;
  }
  .picture[aria-pressed='true'] {
    position: absolute;
    inset: 0;
    z-index: 1;
    cursor: zoom-out;
    animation: pop 0.2s;
  }
  .loading span {
    animation: appear 0.3s 1s backwards;
  }
  /* A teacher's description is often the answer itself. */
  .of-set .loading span {
    display: none;
  }
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .drawing {
    padding: 11%;
    object-fit: cover;
    object-position: calc(var(--place) * 100% / 3);
  }
  .cheer {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    border-radius: calc(4 * var(--unit));
    background:
      radial-gradient(#fffaef 25%, #0000 70%),
      repeating-conic-gradient(#f7bd36 0 10deg, #fde6a8 0 20deg);
    color: #1f6149;
    font-size: calc(14 * var(--unit));
    font-weight: 800;
    text-align: center;
    overflow-wrap: anywhere;
    visibility: hidden;
    pointer-events: none;
    animation: cheer 1s;
  }
  .cheer b {
    color: #b4421c;
    animation: pop 0.4s;
  }
  /* A very long answer's letters would leave the pictures no room. */
  .spelling:has(.bank :nth-child(19)) {
    --finger: 24px;
  }
  .spelling {
    --finger: 40px;
    position: relative;
    display: grid;
    gap: calc(3.5 * var(--unit));
    width: var(--width);
  }
  .clue {
    display: flex;
    align-items: center;
    justify-content: center;
    flex-wrap: wrap;
    gap: 0.25em;
    min-height: 2.4em;
    max-height: 60cqh;
    padding: 0.5em 0;
    overflow: auto;
    color: #ffe9b8;
    font-size: max(13px, 4.2 * var(--unit));
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  .clue s {
    padding: 0.15em 0.35em;
    border-radius: 6px;
    background: #0005;
    color: #fff;
    font-size: 0.9em;
    font-weight: 500;
    text-decoration: line-through 1px #ff8a6699;
  }
  .clue span {
    width: 100%;
  }
  .boxes,
  .boxes p,
  .bank,
  .buttons {
    --fitted: calc((var(--width) + var(--gap)) / var(--columns) - var(--gap) - 0.1px);
    --size: clamp(var(--least, 24px), var(--fitted), var(--most, max(44px, 14 * var(--unit))));
    --gap: clamp(3px, 1.2 * var(--unit), 8px);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--gap);
  }
  .boxes {
    column-gap: calc(var(--size) / 2);
    font-size: calc(var(--size) * 0.58);
    font-weight: 800;
  }
  /* Two rows of boxes and three of tiles must leave a small phone room for the rest. */
  @container stage (height < 330px) or ((width < 330px) and (height < 520px)) {
    .spelling:has(.bank :nth-child(15)) .boxes {
      --finger: 24px;
      --most: 28px;
      & p {
        max-width: calc((var(--size) + var(--gap)) * var(--columns));
      }
    }
  }
  .bank {
    --least: var(--finger);
    max-width: calc((var(--size) + var(--gap)) * var(--columns));
    margin: var(--gap) auto 0;
  }
  .box,
  .tile {
    width: var(--size);
    height: max(var(--size), var(--finger));
    padding: 0;
    border: 2px solid #fff7;
    border-radius: 20%;
    background: #0004;
    font-size: calc(var(--size) * 0.58);
    font-weight: 800;
    line-height: 1;
    transition:
      translate 0.15s,
      opacity 0.15s;
  }
  .tile {
    border: 0;
    background: var(--parlour-tile, #f8dfa8);
    box-shadow:
      inset 0 -0.12em #0003,
      0 2px 4px #0006;
    color: var(--parlour-tile-ink, #4a2c10);
  }
  @media (hover: hover) {
    .tile:hover {
      translate: 0 -2px;
    }
  }
  .tile[aria-disabled='true'] {
    opacity: 0.15;
    translate: none;
    cursor: default;
  }
  .box.tile {
    background: #fffaef;
    color: #33261a;
    animation: pop 0.18s;
  }
  .board:focus-visible .boxes,
  input:focus + .boxes {
    --caret: 3px solid #ffe08a;
  }
  .caret:not(:focus-visible) {
    outline: var(--caret, none);
  }
  .buttons .button {
    flex: 0 1 calc(var(--width) * 0.42);
    min-height: clamp(40px, 12 * var(--unit), 48px);
    font-size: max(15px, 4.2 * var(--unit));
  }
  .buttons :not(.primary) {
    color: var(--ink);
  }
  .of-set .buttons .button {
    flex: 0 1 calc(var(--width) * 0.3);
    padding: 0;
  }
  .missed .buttons .primary {
    flex-basis: 60%;
  }
  .missed .buttons :not(.primary) {
    display: none;
  }
  .missed .bank {
    visibility: hidden;
  }
  .missed .box.tile {
    background: #ffe08a;
  }
  /* Automatic has a row of its own, over two rows of languages. */
  .chip:has([name='puzzleLanguage']) {
    flex-basis: 40%;
    &:first-child {
      flex-basis: 100%;
    }
  }
  .sheet {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .sheet .field {
    width: 100%;
  }
  .sheet[aria-busy='true'] button {
    opacity: 0.5;
    cursor: progress;
  }
  .big {
    font-size: clamp(24px, 6cqw, 36px);
  }
  @keyframes pop {
    from {
      scale: 0.6;
    }
  }
  @keyframes cheer {
    0%,
    80% {
      visibility: visible;
      opacity: 1;
    }
    to {
      opacity: 0;
    }
  }
  @media (forced-colors: active) {
    .tile,
    .picture {
      border: 2px solid;
    }
    .box:not(.tile) {
      border-style: dashed;
    }
  }
`;
