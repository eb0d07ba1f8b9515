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
    /* In Chrome that also resets the language, which chooses the forms of Chinese and Japanese letters. */
    -webkit-locale: revert-layer;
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
    position: relative;
  }
  /* The room that the scores and the notice will take. */
  .frame[data-waiting] {
    padding: 56px 8px 38px;
  }
  /* Online, what was pressed shows it before the server has answered. */
  [data-sending] .stage :is(:focus, button:hover) {
    filter: brightness(1.25);
    scale: 0.92;
  }
  .frame[data-full] {
    position: fixed;
    inset: 0;
    z-index: 9999;
    max-height: 100dvh;
    border-radius: 0;
  }
  p,
  h2 {
    margin: 0;
  }
  /* A plugin may lack its own words in a language that runs right to left. */
  .panel :is(h2, p),
  .notice {
    unicode-bidi: plaintext;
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
    min-height: 40px;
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
  .score span,
  .score bdi {
    margin-inline-end: auto;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .score span:has(bdi) {
    display: flex;
    white-space: pre;
  }
  .score b {
    font-size: 20px;
    font-variant-numeric: tabular-nums;
  }
  .replay {
    flex-wrap: nowrap;
    gap: 0;
  }
  .tools {
    gap: 0;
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
  .worded {
    flex: none;
    width: auto;
    max-width: 100%;
    padding: 0 8px;
    line-height: 1;
    overflow-wrap: anywhere;
  }
  .tool[aria-pressed='true'],
  .menu-entries [aria-pressed='true'] {
    color: var(--accent);
  }
  @media (hover: hover) {
    .tool:hover:not(:disabled) {
      background: var(--well);
      color: var(--ink);
    }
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
    background: #0b1f18cc;
    animation: appear 0.2s backwards;
  }
  .over-paused,
  .over-hand-over {
    background: var(--felt);
  }
  .over-result {
    animation-delay: 0.6s;
  }
  .panel {
    --edge: clamp(12px, 4cqw, 24px);
    display: grid;
    gap: 12px;
    width: min(100%, 440px);
    max-height: 100%;
    padding: var(--edge) var(--edge) 0;
    scroll-padding-bottom: 110px;
    overscroll-behavior: contain;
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
  /* A panel scrolls under its buttons, which cast a shadow while there is more. */
  .panel > .actions {
    position: sticky;
    bottom: 0;
    margin: -8px calc(-1 * var(--edge)) 0;
    padding: 12px var(--edge) var(--edge);
    background: inherit;
  }
  [data-more] > .actions {
    box-shadow: 0 -6px 16px #0007;
  }
  [data-more] > .actions::before {
    position: absolute;
    top: 0;
    padding: 3px;
    border: solid;
    border-width: 0 2px 2px 0;
    content: '';
    rotate: 45deg;
  }
  .actions .problem {
    width: 100%;
    font-size: 14px;
    line-height: 1.2;
  }
  .menu-entries {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(120px, 1fr));
    gap: 6px;
  }
  .menu-entries .button {
    justify-content: start;
    padding: 0 10px;
    border-radius: 12px;
    font-size: 14px;
    line-height: 1.1;
    text-align: start;
  }
  /* An entry that is on or off has a switch under its icon, where it takes no room from the words. */
  .menu-entries [aria-pressed] {
    position: relative;
    min-height: 44px;
    & svg {
      margin-bottom: 14px;
    }
    &::after {
      position: absolute;
      top: calc(50% + 5px);
      inset-inline-start: 9px;
      width: 20px;
      height: 10px;
      border: 1px solid;
      border-radius: 6px;
      background: radial-gradient(circle at 5px, currentcolor 3px, #0000 3.5px);
      content: '';
      forced-color-adjust: none;
    }
  }
  .menu-entries [aria-pressed='true']::after {
    background: radial-gradient(circle at 15px, var(--well) 4px, currentcolor 4.5px);
  }
  .result .button {
    flex: auto;
    padding: 0 10px;
  }
  .result .primary {
    width: 100%;
  }
  .help p,
  .panel pre {
    text-align: start;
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
  .warning-bar {
    font-size: 14px;
  }
  .warning-bar p {
    flex: 1 1 260px;
    color: var(--accent);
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
  .frame[data-compact] {
    gap: 4px;
    padding: 4px;
  }
  [data-compact] .top {
    flex-wrap: nowrap;
    gap: 2px;
  }
  [data-compact] .scores {
    flex: 1 1 0;
    gap: 3px;
  }
  [data-compact] .tools {
    flex: none;
  }
  [data-compact] .score {
    flex: auto;
    flex-direction: column;
    justify-content: center;
    gap: 0;
    padding: 0 6px;
    font-size: 12px;
    line-height: 1.1;
  }
  [data-compact] .score span {
    max-width: 100%;
    /* Devanagari's marks reach above so tight a line. */
    margin: -4px 0;
    padding: 4px 0;
  }
  [data-compact] .score b {
    font-size: 18px;
  }
  [data-compact] .notice {
    height: 30px;
    font-size: 13px;
  }
  [data-compact] .veil {
    padding: 6px;
  }
  .frame[data-side] {
    min-height: min(270px, var(--parlour-max-height, 100svh));
    padding-inline-end: 92px;
  }
  [data-side] .top {
    position: absolute;
    inset: 4px;
    inset-inline-start: auto;
    /* The buttons are at the top, away from a thumb that plays. */
    flex-direction: column-reverse;
    align-items: stretch;
    width: 84px;
  }
  [data-side] .scores {
    flex-direction: column;
    align-items: stretch;
  }
  [data-side] .score {
    flex: 0 1 44px;
  }
  [data-side] .notice {
    height: 26px;
    line-height: 1;
  }
  [data-side] .panel {
    --edge: 10px;
    gap: 8px;
    width: min(100%, 520px);
  }
  [data-side] h2 {
    font-size: 20px;
  }
  [data-side] .result .primary {
    width: auto;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;
