import { css } from 'lit';

export const frameStyles = css`
  :host {
    display: block;
    min-width: 0;
    max-width: 100%;
  }
  :host([hidden]) {
    display: none;
  }
  .frame {
    /* Nothing that the page sets on its text reaches the game. */
    all: initial;
    visibility: inherit;
    direction: ltr;
    box-sizing: border-box;
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: 100%;
    max-height: var(--parlour-max-height, 100svh);
    padding: 8px;
    border-radius: var(--radius);
    background: var(--surface);
    container: frame / inline-size;
    contain-intrinsic-width: 560px;
    isolation: isolate;
  }
  p,
  h2 {
    margin: 0;
  }
  .top,
  .scores,
  .tools,
  .actions,
  .replay {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px;
  }
  .scores {
    flex: 999 1 260px;
    flex-wrap: nowrap;
    justify-content: start;
    min-width: 0;
  }
  .score {
    display: flex;
    flex: 0 1 auto;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    min-width: 0;
    height: 40px;
    padding: 0 14px;
    border-radius: 12px;
    background: var(--well);
    font-size: 14px;
    font-weight: 600;
    white-space: nowrap;
  }
  .score span {
    margin-right: auto;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .score b {
    font-size: 20px;
    font-variant-numeric: tabular-nums;
  }
  .tools,
  .replay {
    flex-wrap: nowrap;
    gap: 0;
  }
  .tools {
    flex: 1 1 auto;
    justify-content: space-around;
    min-width: 0;
  }
  .tool {
    display: grid;
    flex: 0 1 40px;
    place-content: center;
    width: 40px;
    min-width: 24px;
    height: 40px;
    padding: 0;
    border: 0;
    border-radius: 12px;
    background: none;
    color: var(--soft-ink);
    font-weight: 700;
  }
  .tool[aria-pressed='true'] {
    color: var(--accent);
  }
  .tool:hover:not(:disabled) {
    background: var(--well);
    color: var(--ink);
  }
  .replay input {
    flex: 1 1 60px;
    min-width: 0;
    height: 40px;
  }
  .table {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    overflow: clip;
    border-radius: calc(var(--radius) - 6px);
    background: radial-gradient(at 50% 30%, #fff2, #0002) var(--felt);
    box-shadow: inset 0 2px 12px #0005;
  }
  /* Only a panel may make the table taller. Measuring what is on it restyles the whole board, twice. */
  .table:not(:has(.veil)) {
    width: 100%;
    aspect-ratio: var(--ratio);
    contain: size;
  }
  .stage,
  .veil {
    display: grid;
    grid-area: 1 / 1;
    grid-template: inherit;
    place-items: center;
    isolation: isolate;
  }
  /* A board sizes itself in cqw and cqh: it fits whether or not the page gives a height. */
  .stage {
    align-self: stretch;
    width: 100%;
    aspect-ratio: var(--ratio);
    container: stage / size;
    color: #fff;
    user-select: none;
    -webkit-user-select: none;
  }
  .stage :focus-visible {
    outline-color: #ffe08a;
  }
  .veil {
    padding: 10px;
    background: #0b1f18b3;
    backdrop-filter: blur(3px);
    animation: appear 0.2s backwards;
  }
  .over-paused {
    background: var(--felt);
  }
  .over-result {
    animation-delay: 0.6s;
  }
  .panel {
    display: grid;
    gap: 12px;
    width: min(100%, 440px);
    max-height: 100%;
    padding: clamp(12px, 4cqw, 24px);
    overflow: auto;
    border-radius: 16px;
    background: var(--surface);
    box-shadow: 0 12px 40px #0006;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .veil .panel {
    outline: 0;
  }
  /* The fields scroll, so that the buttons stay in sight. */
  .options {
    grid-template-rows: auto 1fr;
  }
  .result .button {
    flex: auto;
    padding: 0 10px;
  }
  .result .primary {
    width: 100%;
  }
  .help p {
    text-align: left;
  }
  .big {
    color: var(--accent);
    font-size: 36px;
    font-weight: 800;
    line-height: 1.1;
  }
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px;
    margin: -6px;
    padding: 6px;
    overflow: auto;
  }
  .fields > :not(.half) {
    grid-column: 1 / -1;
  }
  .notice {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    height: 22px;
    color: var(--soft-ink);
    font-size: 14px;
    line-height: 1.1;
    text-align: center;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .problem {
    color: var(--accent);
    font-weight: 700;
  }
  @container frame (width < 520px) {
    .score {
      flex: auto;
      padding: 0 10px;
    }
    .notice {
      height: 32px;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;
