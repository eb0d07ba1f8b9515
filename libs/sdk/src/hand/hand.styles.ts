import { css } from 'lit';

/** A `Hand`, and `.card` for a card anywhere on the table. A game may set `--card-width`. */
export const handStyles = css`
  .hand,
  .card {
    --width: var(--card-width, clamp(44px, 18cqmin, 104px));
  }
  .hand {
    --room: calc(100cqw - 16px);
    /* Cards that overlap need a whole card's room at the end, and cards that do not need a gap. */
    --overlapping: (var(--room) - var(--width)) / max(var(--cards) - 1, 1);
    --apart: var(--room) / max(var(--cards), 1);
    --step: clamp(24px, min(var(--overlapping), var(--apart)), var(--width) + 4px);
    display: grid;
    grid-template-columns: repeat(auto-fit, var(--step));
    grid-auto-rows: calc(var(--width) * 0.8);
    justify-content: center;
    width: calc(var(--room) + 1px);
    min-height: calc(var(--width) * 1.4);
    margin-inline: auto;
    padding: 0 max(0px, var(--width) - var(--step)) calc(var(--width) * 0.6) 0;
    outline: 0;
  }
  .card {
    position: relative;
    display: grid;
    place-content: start;
    width: var(--width);
    height: calc(var(--width) * 1.4);
    padding: calc(var(--width) * 0.07);
    border: 1px solid #0004;
    border-radius: calc(var(--width) * 0.1);
    background: #fffdf7;
    box-shadow: 0 2px 6px #0005;
    color: #22201d;
    font-size: calc(var(--width) * 0.3);
    font-weight: 700;
    line-height: 1;
  }
  .hand .card {
    transition: transform 0.12s;
  }
  .card[aria-disabled] {
    background: #cfd2c8;
    cursor: default;
  }
  .card[aria-pressed='true'] {
    transform: translateY(-16%);
  }
  /* It rises and stays behind, since in front it would hide the next card's corner. */
  .hand .card:focus-visible {
    translate: 0 -8%;
    outline-offset: 0;
  }
  @media (hover: hover) {
    .hand .card:hover:not([aria-disabled], [aria-pressed='true']) {
      transform: translateY(-6%);
    }
  }
  @media (forced-colors: active) {
    .card[aria-disabled] {
      border-style: dashed;
      color: GrayText;
    }
  }
`;
