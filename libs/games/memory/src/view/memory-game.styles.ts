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
  .score span {
    margin-right: auto;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .seat {
    border: 2px solid var(--seat);
    transition: 0.3s;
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
    --margin: 3.5cqmin;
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
    display: grid;
    place-items: center;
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
  .coordinates .grid {
    --margin: 22px;
  }
  .coordinates .row::before,
  .coordinates .row:first-child .cell::before {
    position: absolute;
    font-size: 13px;
    font-weight: 700;
  }
  .coordinates .row::before {
    right: calc(100% + 5px);
    content: attr(data-row) / '';
    line-height: var(--cell);
  }
  .coordinates .row:first-child .cell::before {
    inset: auto 0 100%;
    content: attr(data-column) / '';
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
