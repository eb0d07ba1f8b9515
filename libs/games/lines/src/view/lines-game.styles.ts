import { css } from 'lit';

export const styles = css`
  .red,
  .chip:has([value='red']) {
    --paint: var(--parlour-red, #d63b2a);
  }
  .blue,
  .chip:has([value='blue']) {
    --paint: var(--parlour-blue, #2570cf);
  }
  .green,
  .chip:has([value='green']) {
    --paint: var(--parlour-green, #23853f);
  }
  .piece {
    width: 26px;
    height: 26px;
    overflow: visible;
    fill: var(--paint);
    pointer-events: none;
  }
  .side {
    fill: color-mix(in srgb, var(--paint) 62%, #000);
    stroke: #0002;
    stroke-width: 3;
    translate: 0 3px;
  }
  .mark {
    fill: none;
    stroke: #fff;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .piece.red .mark {
    fill: #fff;
  }
  .piece.triangle .mark {
    transform: translate(3px, 7px) scale(0.85);
  }
  .score.next {
    flex-shrink: 0;
  }
  .next [role] {
    display: flex;
  }
  .coordinates .grid {
    --margin: 32px;
    --rim: 22px;
    border-radius: 2px;
    background: #5b3a20;
    box-shadow:
      0 0 0 var(--rim) #5b3a20,
      0 3px 5px var(--rim) #0006;
    color: #ecd6ad;
  }
  .cell {
    background: var(--parlour-light-cell, light-dark(#fbf1da, #dcc9a3));
    cursor: default;
  }
  .odd {
    background: var(--parlour-dark-cell, light-dark(#ecd8ae, #cbb485));
  }
  .stage .cell:focus-visible {
    outline: 3px solid #33261a;
    outline-offset: -3px;
  }
  .filled,
  .reach {
    cursor: pointer;
  }
  /* A finger drags any piece, but on a zoomed board only the one in hand: the others pan. */
  .window:not(.zoomed) .filled,
  [aria-selected] {
    touch-action: none;
  }
  .cell .piece {
    position: absolute;
    inset: 4%;
    z-index: 1;
    width: 92%;
    height: 92%;
  }
  .cell[aria-selected] {
    background: #ffd766;
  }
  [aria-selected] .piece {
    z-index: 2;
    translate: var(--carried, 0);
    transform: translateY(-9%) scale(1.06);
    animation: bob 0.25s 3 alternate;
  }
  .reach::after,
  .barred::after {
    position: absolute;
    inset: 44%;
    border-radius: 50%;
    background: #7a5a30;
    content: '';
    forced-color-adjust: none;
    /* A tap on a dot that goes away under the finger would be lost. */
    pointer-events: none;
  }
  .path.reach::after {
    inset: 36%;
    background: var(--paint);
  }
  .reach:has(.ghost)::after {
    content: none;
  }
  .ghost {
    opacity: 0.45;
  }
  .hinted {
    box-shadow: inset 0 0 0 3px var(--paint);
  }
  .wall {
    background: #f0a08a;
  }
  .wall .piece {
    animation: shake 0.12s 3;
  }
  .barred::after {
    inset: 22%;
    background: #b3261e;
    clip-path: polygon(
      40% 0,
      60% 0,
      60% 40%,
      100% 40%,
      100% 60%,
      60% 60%,
      60% 100%,
      40% 100%,
      40% 60%,
      0 60%,
      0 40%,
      40% 40%
    );
    rotate: 45deg;
  }
  .hop {
    --x: 0%;
    --y: 0%;
    animation: hop linear;
  }
  .left {
    --x: 108%;
  }
  .right {
    --x: -108%;
  }
  .up {
    --y: 108%;
  }
  .down {
    --y: -108%;
  }
  .clear {
    animation: clear ease-in forwards;
  }
  .arrive {
    animation: arrive ease-out;
  }
  .chip:has([name='colors']) {
    --accent: var(--paint);
    --on-accent: #fff;
    border: 2px solid var(--paint);
  }
  .flags {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .flags > * {
    flex: auto;
  }
  .warning {
    font-size: 14px;
  }
  .warning:empty {
    position: absolute;
  }
  @container stage (width < 460px) or (height < 360px) {
    .coordinates .grid {
      --margin: 7px;
      --rim: 4px;
    }
    .grid .row::before,
    .grid .cell::before {
      display: none;
    }
  }
  [data-compact] .next .piece {
    width: 20px;
    height: 20px;
  }
  @media (forced-colors: active) {
    .cell {
      border: 1px solid GrayText;
    }
    .reach::after,
    .barred::after {
      background: CanvasText;
    }
    .cell[aria-selected],
    .hinted,
    .wall {
      border: 3px solid Highlight;
    }
  }
  @keyframes bob {
    from {
      transform: none;
    }
  }
  @keyframes hop {
    from {
      translate: var(--x) var(--y);
    }
    50% {
      transform: translateY(-24%) scale(1.12);
    }
  }
  @keyframes clear {
    35% {
      scale: 1.25;
      filter: brightness(1.5);
    }
    to {
      scale: 0;
      rotate: 90deg;
    }
  }
  @keyframes arrive {
    from {
      scale: 0;
    }
    70% {
      scale: 1.15;
    }
  }
  @keyframes shake {
    50% {
      rotate: 12deg;
    }
  }
`;
