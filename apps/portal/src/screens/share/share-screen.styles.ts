import { css } from 'lit';
import { adoptStyles } from '../../parts/adopt-styles.js';

adoptStyles(css`
  .game-choice {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 8px 16px;
  }
  .game-choice > p {
    flex: 1 1 300px;
    min-height: 40px;
    align-content: center;
  }
  .game-choice .chip:not(:has(:checked)) {
    background: var(--surface);
  }
  .caution {
    padding: 8px 14px;
    border: 1px solid light-dark(#e3c46a, #7a5c1c);
    border-radius: 10px;
    background: light-dark(#fdf0c8, #43330f);
    font-size: 15px;
  }
  .share-ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 1fr));
    gap: 16px;
  }
  .share-ways > :not(.way) {
    display: contents;
  }
  .way {
    display: flex;
    flex-direction: column;
    gap: 14px;
  }
  .way > header {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .way > header .medal {
    flex: none;
    width: 44px;
    height: 44px;
  }
  .way > header .medal svg {
    width: 22px;
    height: 22px;
  }
  .way > .actions {
    margin-top: auto;
  }
  .paper-fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
    gap: 12px;
  }
  .way .qr {
    width: min(100%, 240px);
    margin-inline: auto;
    border-radius: 8px;
  }
  @media (width >= 760px) {
    parlour-link-card .way:has(> .qr) {
      display: grid;
      grid-template: auto 1fr / minmax(0, 1fr) 240px;
      column-gap: 24px;
    }
    parlour-link-card .way > .qr {
      grid-area: 1 / 2 / 3;
    }
  }
  @media (width >= 1060px) {
    parlour-paper-card .way {
      grid-column: span 2;
    }
  }
  .way dialog:has(.projected) {
    width: 100vw;
    height: 100dvh;
    max-height: none;
    padding: 12px;
    border-radius: 0;
    text-align: center;
  }
  .way dialog[open]:has(.projected) {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 8px;
  }
  .way dialog:has(.projected) > * {
    margin: 0;
    font-weight: 800;
  }
  .way dialog:has(.projected) > :is(h2, p) {
    font-size: clamp(16px, 3.5vmin, 40px);
    line-height: 1.2;
  }
  .way .qr.projected {
    flex: 1;
    width: 100%;
    min-height: 0;
    object-fit: contain;
  }
`);
