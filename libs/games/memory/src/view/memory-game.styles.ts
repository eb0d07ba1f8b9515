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
  .seat {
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
  .cell {
    border-radius: 13%;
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
      translate 0.15s;
  }
  .back {
    border: 0.09em solid #fdf3dc;
    background:
      radial-gradient(#fdf3dc 9%, #0000 10% 16%, #fdf3dc 17% 19%, #0000 20%),
      repeating-conic-gradient(#fff2 0 15deg, #0000 0 30deg) var(--parlour-card, #c9622f);
  }
  .cell:hover .back {
    translate: 0 -3%;
  }
  .face {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    overflow: hidden;
    border: 0.1em solid var(--seat, #fdf3dc);
    background: #fffaef;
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
  .own span {
    max-width: 96%;
    max-height: 100%;
    font-size: max(9px, var(--fit) * 1em);
    line-height: 1.15;
    overflow-wrap: anywhere;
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
    width: 32px;
    min-height: 32px;
    padding: 0;
    background: var(--surface);
    color: var(--accent);
    text-decoration: underline;
  }
  .size {
    border-radius: 10px;
  }
  @keyframes cheer {
    50% {
      scale: 1.1;
    }
  }
  @media (forced-colors: active) {
    .back {
      background: ButtonText;
    }
  }
`;
