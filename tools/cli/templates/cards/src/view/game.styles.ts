import { css } from 'lit';

export const styles = css`
  /* A table of cards suits any shape, so it takes all the room that there is. */
  .stage {
    height: 100%;
  }
  .table:has(.board) {
    min-height: min(440px, var(--parlour-max-height, 100svh) - 100px);
  }
  .board {
    --card-width: clamp(40px, min(15cqw, 14.5cqh), 104px);
    position: relative;
    display: grid;
    grid-template:
      'trump far .' auto
      'left trick right' minmax(0, 1fr)
      '. near .' auto
      'hand hand hand' auto / 1fr auto 1fr;
    place-items: center;
    gap: 1.5cqh 0;
    width: 100%;
    height: 100%;
    padding: 2cqh 8px;
    font-size: clamp(12px, 2.8cqmin, 19px);
  }
  .hand {
    grid-area: hand;
  }
  .face {
    display: grid;
    justify-items: center;
    letter-spacing: -0.08em;
  }
  .face::before,
  .face::after {
    order: 1;
    content: attr(data-suit) '\\fe0e';
  }
  .face::after {
    position: absolute;
    right: 12%;
    bottom: 6%;
    font-size: 2em;
  }
  .H,
  .D {
    color: #b3211b;
  }
  .trump {
    --card-width: clamp(30px, 8cqmin, 60px);
    position: absolute;
    top: 8px;
    left: 10px;
    display: grid;
    justify-items: center;
    gap: 2px;
    font-weight: 700;
  }
  .seat {
    display: grid;
    max-width: 24cqw;
    min-width: 6em;
    padding: 0.4em 0.5em;
    border: 2px solid #0000;
    border-radius: 1em;
    background: #0005;
    line-height: 1.2;
    text-align: center;
    transition: border-color 0.2s;
  }
  .seat span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .seat b {
    color: #ffe08a;
    font-size: 1.2em;
  }
  .seat[data-turn] {
    border-color: #ffe08a;
    box-shadow: 0 0 1em #ffe08a66;
  }
  .seat.near,
  .seat.far {
    display: flex;
    grid-area: near;
    align-items: baseline;
    gap: 0.7em;
    max-width: 100%;
    padding-inline: 0.8em;
  }
  .seat.near {
    grid-column: 1 / -1;
  }
  .seat.far {
    grid-area: 1 / 1 / auto / -1;
    max-width: calc(100cqw - 120px);
  }
  .seat.left {
    grid-area: left;
  }
  .seat.right {
    grid-area: right;
  }
  /* Each card lies towards its player. */
  .played {
    --x: 0;
    --y: 0;
    grid-area: trick;
    width: calc(var(--card-width) * 3.1);
    translate: calc(var(--x) * var(--card-width)) calc(var(--y) * var(--card-width));
    pointer-events: none;
  }
  .played.near {
    --y: 0.62;
  }
  .played.far {
    --y: -0.62;
  }
  .played.left {
    --x: -1.05;
  }
  .played.right {
    --x: 1.05;
  }
  .played .card {
    margin: auto;
  }
  .played:not(.near) .card {
    animation: land 0.25s ease-out;
  }
  /* The far card stays behind, where it hides no rank. */
  .played.near,
  .played[data-took]:not(.far) {
    z-index: 1;
  }
  [data-took] .card {
    outline: 3px solid #ffe08a;
    box-shadow: 0 0 1.5em #ffe08a;
  }
  .bids {
    z-index: 1;
    display: grid;
    grid-area: trick;
    grid-template-columns: repeat(4, 1fr);
    gap: 4px;
    width: clamp(136px, 44cqw, 260px);
    padding: 0.6em;
    border-radius: 14px;
    background: var(--surface);
    box-shadow: 0 4px 16px #0006;
    color: var(--ink);
    text-align: center;
  }
  .bids p {
    grid-column: 1 / -1;
    font-weight: 700;
  }
  .bids .button {
    min-height: clamp(30px, 9cqh, 48px);
    padding: 0;
    border-radius: 10px;
    font-size: 18px;
  }
  .result .score {
    flex-direction: row;
    height: 28px;
    margin-block: -3px;
    padding: 0 12px;
    justify-content: space-between;
  }
  /* On a phone's side, the near seat makes way for the trick. */
  @container stage (max-height: 340px) and (min-width: 480px) {
    .seat.near {
      position: absolute;
      display: grid;
      grid-area: hand;
      justify-self: start;
      gap: 0;
      max-width: 100px;
    }
    .hand {
      --room: calc(100cqw - 232px);
    }
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: translate(calc(var(--x) * 150%), calc(var(--y) * 150%));
    }
  }
`;
