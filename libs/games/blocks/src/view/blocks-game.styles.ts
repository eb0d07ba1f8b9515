import { css } from 'lit';

export const styles = css`
  .board {
    --I: var(--parlour-block-i, #4cc3cf);
    --J: var(--parlour-block-j, #5b8ee6);
    --L: var(--parlour-block-l, #f0933f);
    --O: var(--parlour-block-o, #f5cb4d);
    --S: var(--parlour-block-s, #86c65a);
    --T: var(--parlour-block-t, #b57edc);
    --Z: var(--parlour-block-z, #e8645a);
    --chalk: #fff6df;
    --floor: var(--parlour-well-floor, #0d211a);
    --cell: round(down, min(100cqw / 16.6, 100cqh / 23), 1px);
    --side: min(50cqw - var(--cell) * 5.8, var(--cell) * 4.4);
    display: grid;
    grid-template-columns: var(--side) auto var(--side);
    align-items: start;
    justify-content: center;
    gap: calc(var(--cell) * 0.45);
    width: 100%;
    padding-bottom: calc(var(--cell) * 0.7);
  }
  .stage .board {
    outline: 0;
  }
  .steered {
    touch-action: none;
  }
  .well {
    position: relative;
    grid-column: 2;
  }
  /* The field's two top rows lie above the rim. */
  .well::before {
    position: absolute;
    inset: calc(var(--cell) * 2) 0 0;
    border-radius: 3px;
    background:
      radial-gradient(#fff2 6%, #0000 9%) 0 0 / var(--cell) var(--cell),
      var(--floor);
    box-shadow:
      0 0 0 calc(var(--cell) * 0.06) var(--floor),
      0 0 0 calc(var(--cell) * 0.22) var(--rim, #a8733f),
      0 6px 18px 4px var(--glow, #0006);
    content: '';
    transition: box-shadow 0.3s;
  }
  .board:focus-visible .well {
    --rim: #e9c27a;
  }
  .danger {
    --glow: #ff5a3c;
  }
  canvas {
    position: relative;
    display: block;
    width: calc(var(--cell) * 10);
    height: calc(var(--cell) * 22);
  }
  .topped-out canvas {
    filter: saturate(0.15) brightness(0.8);
    transition: filter 0.6s;
  }
  .tray {
    --block: round(down, var(--side) * 0.2, 1px);
    display: grid;
    grid-template-rows: auto calc(var(--block) * 2);
    grid-auto-rows: calc(var(--block) * 2);
    place-items: center;
    gap: calc(var(--block) * 0.9);
    margin-top: calc(var(--cell) * 1.8);
    padding: calc(var(--block) * 0.6) 0 var(--block);
    border-radius: calc(var(--cell) * 0.4);
    background: color-mix(in srgb, var(--floor) 70%, #0000);
    color: var(--chalk);
    font-size: max(11px, var(--block) * 0.6);
    font-weight: 700;
  }
  .miniature {
    display: grid;
    grid-auto-columns: var(--block);
    grid-auto-rows: var(--block);
  }
  .miniature i {
    margin: 3%;
    border-radius: 20%;
    background: linear-gradient(#0000 86%, #0004 0) var(--paint);
    forced-color-adjust: none;
  }
  .spent .miniature {
    opacity: 0.35;
  }
  .callout {
    position: absolute;
    inset: 24% -20% auto;
    color: var(--chalk);
    font-size: calc(var(--cell) * 0.7);
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
    text-shadow: 0 0.08em 0.15em #000;
    opacity: 0;
    animation: callout 1.2s ease-out;
  }
  .callout :first-child {
    color: #ffd979;
    font-size: 1.7em;
  }
  .modes,
  .bindings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(100px, 34%), 1fr));
    gap: 6px;
  }
  .mode {
    display: grid;
    align-content: center;
    padding: 8px 4px;
    border: 2px solid #0000;
    border-radius: 12px;
    background: var(--well);
    font-size: 13px;
  }
  .mode b {
    font-size: 17px;
  }
  .mode small {
    font-size: inherit;
    font-weight: 700;
  }
  .mode[aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
  .lessons {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px 10px;
    color: var(--soft-ink);
    font-size: 13px;
  }
  kbd {
    padding: 0 5px;
    border: 1px solid;
    border-radius: 5px;
    font: inherit;
    font-size: 12px;
    white-space: nowrap;
  }
  .bindings {
    grid-template-columns: repeat(auto-fit, minmax(120px, 1fr));
    gap: 4px;
  }
  .bindings .button {
    padding: 0 6px;
    border-radius: 10px;
    font-size: 13px;
  }
  .pad {
    position: relative;
    display: none;
    flex: none;
    gap: 4px;
  }
  .pad.on {
    display: flex;
  }
  .pad button {
    display: grid;
    flex: 0 1 min(19%, 84px);
    place-content: center;
    min-width: 0;
    height: clamp(48px, 15cqw, 56px);
    padding: 0;
    border: 1px solid #0000;
    border-radius: 14px;
    background: var(--well);
    box-shadow: 0 2px #0003;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .pad svg {
    width: 26px;
    height: 26px;
  }
  .frame:not([data-side]) .pad-down:not(:active) {
    border-color: var(--soft-ink);
    background: none;
    box-shadow: none;
  }
  .pad .pad-down {
    flex-basis: min(14%, 64px);
    margin: 0 auto;
  }
  /* What cannot be taken back is on the felt, away from the buttons that are tapped in a hurry. */
  .pad :is(.pad-hold, .pad-drop) {
    position: absolute;
    bottom: calc(100% + 14px);
    width: clamp(44px, 15cqw, 64px);
  }
  .pad-hold {
    left: 6px;
  }
  .pad-drop {
    right: 6px;
  }
  .pad:not(:has(:enabled)) :is(.pad-hold, .pad-drop) {
    visibility: hidden;
  }
  .pad .pad-drop,
  .pad :enabled:active {
    background: var(--accent);
    color: var(--on-accent);
  }
  @media (pointer: coarse) {
    .pad.auto {
      display: flex;
    }
    .start .lessons {
      display: none;
    }
    /* Keeps the buttons' place until the game starts. */
    .table:not(:has(.board, .veil)) {
      margin-bottom: 58px;
    }
  }
  /* On a phone that lies on its side, the buttons move onto the felt, under each thumb. */
  [data-side] .pad {
    position: absolute;
    inset: auto 98px 40px 10px;
    pointer-events: none;
  }
  [data-side] .board {
    --side: calc(var(--cell) * 3.6);
  }
  [data-side] .tray {
    margin-top: 2px;
  }
  [data-side] .pad:not(:has(:enabled)) {
    visibility: hidden;
  }
  [data-side] .pad button {
    --size: clamp(44px, 9cqw, 64px);
    --step: calc(var(--size) + 4px);
    position: absolute;
    bottom: 0;
    width: var(--size);
    height: var(--size);
    pointer-events: auto;
  }
  /* The pad itself does not mirror, but the frame's buttons beside it do. */
  [data-side][dir='rtl'] .pad {
    inset-inline: 98px 10px;
  }
  [data-side] .pad :is(.pad-left, .pad-right, .pad-ccw, .pad-cw) {
    bottom: var(--step);
  }
  [data-side] .pad-hold {
    left: auto;
  }
  [data-side] .pad-down {
    left: calc(var(--step) / 2);
  }
  [data-side] .pad-right {
    left: var(--step);
  }
  [data-side] :is(.pad-cw, .pad-drop) {
    right: 0;
  }
  [data-side] :is(.pad-ccw, .pad-hold) {
    right: var(--step);
  }
  [data-side] .modes {
    grid-template-columns: repeat(auto-fit, minmax(90px, 1fr));
  }
  @media (forced-colors: active) {
    .well::before,
    .tray,
    .mode[aria-pressed='true'] {
      outline: 2px solid;
    }
    .board:focus-visible .well::before {
      outline: 4px solid Highlight;
    }
    .board {
      --I: CanvasText;
      --J: CanvasText;
      --L: CanvasText;
      --O: CanvasText;
      --S: CanvasText;
      --T: CanvasText;
      --Z: CanvasText;
      --chalk: Highlight;
    }
  }
  @keyframes callout {
    0% {
      scale: 0.6;
    }
    15%,
    70% {
      opacity: 1;
      scale: 1;
    }
    100% {
      translate: 0 -0.8em;
    }
  }
`;
