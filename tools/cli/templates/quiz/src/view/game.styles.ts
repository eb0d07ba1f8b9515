import { css } from 'lit';

export const styles = css`
  .board {
    display: grid;
    grid-template: minmax(0, 2fr) minmax(0, 3fr) auto / 100%;
    gap: 3cqmin;
    width: min(94cqw, 720px);
    height: 94cqh;
    color: #33261a;
    font-weight: 700;
    line-height: 1.15;
  }
  .question,
  .choice {
    position: relative;
    display: grid;
    align-items: safe center;
    justify-items: center;
    overflow: auto;
    border-radius: 14px;
    background: #fffaef;
    box-shadow: 0 3px 0 #0004;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .question {
    padding: 3cqmin;
    outline: 0;
    font-size: clamp(20px, 7cqmin, 38px);
  }
  .long {
    font-size: max(0.7em, 13px);
  }
  img {
    position: absolute;
    inset: 4%;
    width: 92%;
    height: 92%;
    object-fit: contain;
  }
  .listen {
    padding: 0.5em 1em;
    border: 0;
    border-radius: 2em;
    background: #1f6149;
    color: #fff;
    font: inherit;
    &::before {
      content: '▶ ' / '';
    }
  }
  .question .listen:focus-visible {
    outline-color: #1f6149;
  }
  .playing {
    animation: pulse 0.7s infinite;
  }
  .choices {
    display: grid;
    grid: auto-flow minmax(0, 1fr) / 1fr 1fr;
    gap: inherit;
  }
  /* On a phone, words need the whole width. */
  @container stage (width < 480px) and (height > 380px) {
    .choices:has(.words) {
      grid-template-columns: 100%;
      gap: 8px;
    }
  }
  .choice {
    padding: 2px 30px;
    border: 3px solid #0000;
    background: #f8dfa8;
    color: inherit;
    font-size: clamp(16px, 5cqmin, 26px);
    font-weight: inherit;
    transition: translate 0.15s;
    &:hover:enabled {
      translate: 0 -2px;
    }
    &:last-child:nth-child(odd) {
      grid-column: 1 / -1;
    }
  }
  .choice b {
    position: absolute;
    top: 3px;
    left: 3px;
    z-index: 1;
    width: 24px;
    border-radius: 50%;
    background: #4a2c10;
    color: #fff;
    font-size: 14px;
    line-height: 24px;
  }
  /* The right choice and a wrong one differ by their marks too, and not by colour alone. */
  .choice:is(.right, .wrong) {
    border-color: var(--mark);
    opacity: 1;
    &::after {
      position: absolute;
      bottom: 0;
      left: 5px;
      color: var(--mark);
      font-size: 22px;
    }
  }
  .right {
    --mark: #1f6149;
    background: #bfe8cf;
    animation: pulse 0.4s;
    &::after {
      content: '✓';
    }
  }
  .wrong {
    --mark: #b4421c;
    background: #ffdcd2;
    &::after {
      content: '✗';
    }
  }
  .board .next {
    justify-self: center;
    width: min(100%, 240px);
  }
  @keyframes pulse {
    50% {
      scale: 1.05;
    }
  }
`;
