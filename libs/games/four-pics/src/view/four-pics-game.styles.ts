import { css } from 'lit';

export const styles = css`
  @container frame (width < 540px) {
    /* A narrow game stands upright, whatever ratio() has set on the table. */
    .table {
      --ratio: 0.64 !important;
    }
    .score {
      flex: 1;
      flex-direction: column;
      justify-content: center;
      gap: 0;
      font-size: 12px;
      line-height: 1.05;
    }
    .score span {
      margin: 0;
    }
  }
  /* The letters are measured in --unit, and the pictures take what they leave, above or beside them. */
  .board {
    --unit: min(0.92cqw, 0.56cqh);
    --width: min(92cqw, 130 * var(--unit));
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    place-items: center;
    height: 94cqh;
    outline: 0;
  }
  .pictures {
    position: relative;
    display: grid;
    grid-template: 1fr 1fr / 1fr 1fr;
    gap: 3%;
    height: min(100%, 100 * var(--unit));
    aspect-ratio: 1;
    contain: size;
    animation: appear 0.2s;
  }
  @container stage (aspect-ratio > 1.1) {
    .board {
      --unit: min(0.47cqw, 0.9cqh);
      --width: min(43cqw, 110 * var(--unit));
      grid-template: 100% / calc(100 * var(--unit)) auto;
      gap: 3cqw;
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
  .spelling {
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
    gap: 0 1em;
    min-height: 2.4em;
    margin-bottom: calc(-3 * var(--unit));
    color: #ffe9b8;
    font-size: max(13px, 4.2 * var(--unit));
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  .boxes,
  .boxes p,
  .bank,
  .buttons {
    --size: clamp(24px, var(--width) / var(--columns) - var(--gap), 14 * var(--unit));
    --gap: calc(1.6 * var(--unit));
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--gap);
  }
  .boxes {
    column-gap: calc(var(--size) / 2);
  }
  .bank {
    display: grid;
    grid-template-columns: repeat(var(--columns), auto);
    margin-top: var(--gap);
  }
  .box,
  .tile {
    width: var(--size);
    height: var(--size);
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
  .tile:hover {
    translate: 0 -2px;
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
    flex: 0 1 calc(44 * var(--unit));
    min-height: clamp(28px, 12 * var(--unit), 48px);
    font-size: max(15px, 4.2 * var(--unit));
  }
  .buttons :first-child {
    color: var(--ink);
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
