import { css } from 'lit';

const common = css`
  :host {
    display: block;
    container: room / inline-size;
  }
  .room {
    all: initial;
    /* Chrome resets the language too, by which it picks Chinese or Japanese letter forms. */
    -webkit-locale: revert-layer;
    display: block;
    position: relative;
    color: var(--ink);
    color-scheme: light dark;
    font: 16px/1.35 var(--parlour-font, ui-rounded, system-ui, sans-serif);
    --gold: #e9b435;
    /* For what has no logical property: which way a line runs, and where it starts. */
    --onward: 1;
    --start: left;
  }
  .room[dir='rtl'] {
    --onward: -1;
    --start: right;
  }
  h2,
  p,
  ol,
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  h2 {
    font-size: 24px;
    line-height: 1.15;
  }
  h2:focus-visible {
    outline: 0;
  }
  small,
  .aside {
    color: var(--soft-ink);
    font-size: 14px;
    font-weight: 600;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .name {
    min-width: 0;
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .sheet {
    position: relative;
    display: grid;
    align-content: center;
    gap: 14px;
    padding: clamp(14px, 3.5cqw, 32px);
    overflow: clip;
    border-radius: var(--radius);
    background: var(--surface);
    text-align: center;
  }
  .narrow {
    grid-template-columns: minmax(0, 340px);
    justify-content: center;
    min-height: min(320px, 80svh);
  }
  .narrow h2 small {
    display: block;
  }
  form .aside {
    margin-top: -8px;
    text-align: start;
  }
  .problem {
    color: var(--accent);
    font-weight: 700;
  }
  .banner {
    position: absolute;
    inset: 0 0 auto;
    z-index: 1;
    padding: 10px 16px;
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--ink);
    color: var(--surface);
    font-weight: 700;
    text-align: center;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 8px;
  }
  .button {
    line-height: 1.15;
  }
  .large {
    min-width: 170px;
    min-height: 48px;
    border-radius: 24px;
    font-size: 18px;
  }
  .small {
    padding: 0 12px;
    font-size: 14px;
  }
  .plain {
    padding: 0 8px;
    background: none;
    color: var(--accent);
    font-size: 15px;
  }
  .icon-button {
    display: grid;
    flex: none;
    place-content: center;
    width: 40px;
    height: 40px;
    padding: 0;
    border: 0;
    border-radius: 12px;
    background: none;
    opacity: 0.8;
  }
  .input {
    height: 48px;
    font-size: 18px;
  }
  .code-input {
    font-size: 26px;
    font-weight: 800;
    letter-spacing: 0.2em;
    text-align: center;
    text-transform: uppercase;
  }
  .avatar {
    display: grid;
    flex: none;
    place-content: center;
    width: 2em;
    height: 2em;
    border-radius: 50%;
    color: #fff;
    font-weight: 800;
  }
  .code {
    color: var(--accent);
    font-size: 32px;
    font-weight: 900;
    letter-spacing: 0.06em;
    line-height: 1.1;
    white-space: nowrap;
  }
  .code span span + span {
    margin-inline-start: 0.25em;
  }
  .clock {
    font-size: 18px;
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }
  .short {
    animation: pulse 1s infinite;
  }
  .how {
    display: flex;
    align-items: center;
    gap: 0.25em;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    white-space: nowrap;
  }
  .how svg {
    width: 1em;
    height: 1em;
  }
  .waiting,
  .keen {
    color: var(--soft-ink);
    font-weight: 700;
  }
  .waiting {
    padding: 12px 0;
  }
  .keen {
    flex-basis: 100%;
  }
  .searching {
    display: flex;
    justify-content: center;
    gap: 10px;
    padding: 12px;
  }
  .searching i {
    width: 14px;
    height: 14px;
    border-radius: 50%;
    background: var(--accent);
    animation: pulse 1.2s infinite;
  }
  .searching i:nth-child(2) {
    animation-delay: 0.2s;
  }
  .searching i:nth-child(3) {
    animation-delay: 0.4s;
  }
  .members {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 4px;
  }
  .many {
    grid-template-columns: repeat(auto-fill, minmax(160px, 1fr));
    font-size: 14px;
  }
  .member {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 44px;
    padding-inline: 6px 2px;
    border-radius: 12px;
    background: var(--well);
    animation: arrive 0.3s;
  }
  .member small {
    white-space: nowrap;
  }
  .member > :is(button, .how):not(.how + *) {
    margin-inline-start: auto;
  }
  @keyframes pulse {
    50% {
      scale: 1.18;
    }
  }
  @keyframes arrive {
    from {
      scale: 0.85;
    }
  }
`;

const lobby = css`
  .lobby {
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .invitation {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 12px;
    padding: 8px;
    border-radius: 16px;
    background: var(--well);
  }
  .invitation > div {
    display: grid;
    gap: 2px;
    min-width: 0;
  }
  .invitation .button {
    background: var(--surface);
  }
  .qr {
    width: 112px;
    height: 112px;
    border-radius: 10px;
    background: #fff;
    fill: #1d150f;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
  .address {
    color: var(--soft-ink);
    font-size: 12px;
    overflow-wrap: anywhere;
    user-select: all;
  }
  .invitation small {
    font-size: 12px;
  }
  .setup {
    display: grid;
    align-content: start;
    gap: 8px;
  }
  .free {
    border: 2px dashed var(--well);
    background: none;
    color: var(--soft-ink);
  }
  .free .avatar {
    background: var(--well);
  }
  .away .avatar {
    filter: grayscale(1);
  }
  .check {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 32px;
    font-size: 14px;
    font-weight: 600;
    text-align: start;
  }
  .check input {
    flex: none;
    width: 20px;
    height: 20px;
    margin: 0 2px;
  }
  .lobby .main {
    position: sticky;
    bottom: 0;
    margin: -6px 0;
    padding: 6px 0;
    background: var(--surface);
  }
  @container room (width >= 480px) {
    .lobby {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      gap: 12px clamp(16px, 3cqw, 32px);
    }
    .lobby > :is(h2, .actions) {
      grid-column: 1 / -1;
    }
    .invitation {
      flex-direction: column;
      align-self: start;
      padding: 2cqw;
    }
    .qr {
      width: min(26cqw, 32svh);
      height: auto;
    }
    .invitation .code {
      font-size: min(5.5cqw, 9svh);
    }
    .address {
      margin-bottom: 4px;
      font-size: clamp(12px, 1.6cqw, 18px);
    }
  }
`;

const play = css`
  .countdown {
    min-height: min(600px, 100svh - 60px);
    gap: 4px;
    background: var(--felt);
    color: #fdf3dc;
    font-size: 18px;
  }
  .countdown .aside {
    color: inherit;
  }
  .count {
    font-size: min(150px, 32svh);
    font-weight: 900;
    line-height: 1.1;
    animation: count 0.35s ease-out;
  }
  @keyframes count {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }
  .bar {
    position: relative;
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 44px;
    padding-inline-start: 12px;
    overflow: clip;
    border-radius: var(--bar-radius, 14px);
    background: var(--well);
    transition:
      background 0.25s,
      color 0.25s;
  }
  .bar:has(.strip) {
    padding-inline-start: 2px;
  }
  .mine {
    background: var(--accent);
    color: var(--on-accent);
  }
  .trouble {
    background: var(--ink);
    color: var(--surface);
  }
  .bar :focus-visible {
    outline-color: currentColor;
    outline-offset: -3px;
  }
  .turn {
    display: grid;
    flex: 1;
    padding-block: 2px;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .trouble .turn {
    font-size: 14px;
  }
  .turn small {
    color: inherit;
    font-size: 12px;
  }
  .time-left {
    position: absolute;
    inset: auto 0 0;
    height: 3px;
    background: currentColor;
    opacity: 0.6;
    transform-origin: var(--start);
    transition: scale 0.25s linear;
  }
  .strip {
    position: relative;
    flex: 1;
    height: 40px;
  }
  .strip li {
    position: absolute;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: center;
    width: min(100% / var(--count) - 3px, 150px);
    height: 40px;
    padding: 0 7px;
    border-radius: 10px;
    background: var(--surface);
    font-size: 13px;
    line-height: 1.2;
    translate: calc(var(--onward) * var(--at) * (100% + 3px));
    transition: translate 0.5s;
  }
  .strip b::after {
    content: '.';
  }
  .strip .own {
    z-index: 1;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
  .strip :is(.who, .how) {
    grid-column: 2;
    display: flex;
    gap: 4px;
    overflow: hidden;
  }
  .field:is(svg) {
    grid-row: 1 / 3;
    width: 18px;
    height: 36px;
    margin-inline-end: 4px;
    border-radius: 2px;
    background: #16211c;
    fill: #7fd6a8;
  }
  .projector {
    grid-template-columns: minmax(0, 1fr);
  }
  .projector header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 24px;
    text-align: start;
  }
  .projector h2 small {
    display: block;
    font-size: 0.6em;
  }
  .projector header > * {
    font-size: clamp(22px, 3.6cqw, 56px);
  }
  .lanes {
    --height: clamp(30px, (100svh - 290px) / var(--rows), 72px);
    position: relative;
    height: calc(var(--rows) * var(--height));
    font-size: clamp(14px, min(var(--height) * 0.42, 4.5cqw / var(--columns) + 4px), 30px);
  }
  .lanes li {
    position: absolute;
    display: flex;
    align-items: center;
    gap: 0.5em;
    width: calc((100% + 8px) / var(--columns) - 8px);
    height: calc(var(--height) - 4px);
    padding: 0 0.6em;
    overflow: clip;
    border-radius: 0.5em;
    background: var(--well);
    isolation: isolate;
    translate: calc(var(--onward) * var(--column) * (100% + 8px)) calc(var(--row) * var(--height));
    transition: translate 0.6s;
  }
  .lanes li::before {
    position: absolute;
    inset: 0;
    z-index: -1;
    background: light-dark(#b9dcc3, #24573f);
    content: '';
    scale: var(--share) 1;
    transform-origin: var(--start);
    transition: scale 0.6s;
  }
  .lanes .done::before {
    background: light-dark(#f5d98b, #6b5214);
  }
  .lanes b {
    min-width: 1.2em;
  }
  .lanes .avatar {
    font-size: 0.8em;
  }
  .lanes .how {
    margin-inline-start: auto;
  }
`;

const results = css`
  .results {
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    min-height: min(320px, 80svh);
  }
  .results h2 {
    font-size: clamp(28px, 4cqw, 52px);
  }
  .badge {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    padding: 2px;
    padding-inline: 6px 10px;
    border-radius: 12px;
    background: var(--well);
    vertical-align: middle;
  }
  .podium {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 6px;
    font-size: clamp(15px, min(2.2cqw, 3.4svh), 28px);
  }
  .podium li {
    display: grid;
    flex: 0 1 7.5em;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 2px;
    min-width: 0;
    animation: rise 0.6s backwards;
  }
  .podium li:first-child {
    animation-delay: 0.3s;
  }
  .podium li:nth-child(2) {
    order: -1;
  }
  .podium .name {
    max-width: 100%;
    line-height: 1.15;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  .podium .avatar {
    font-size: 1.25em;
  }
  .block {
    display: grid;
    align-content: center;
    width: 100%;
    min-height: 3.6em;
    padding: 0.2em;
    border-radius: 0.7em 0.7em 0.2em 0.2em;
    background: #dba176;
    color: #2b1706;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .place-1 .block {
    min-height: 6em;
    background: var(--gold);
  }
  .place-2 .block {
    min-height: 4.6em;
    background: #cfd2d6;
  }
  .block b {
    font-size: 1.5em;
    font-weight: 900;
  }
  .block small {
    color: inherit;
    font-size: 0.85em;
  }
  .results .members {
    justify-self: center;
    width: min(100%, 440px);
  }
  .results .many {
    grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
    width: 100%;
  }
  .results .member {
    padding-inline-start: 12px;
  }
  .results .how:last-child {
    margin-inline-end: 10px;
  }
  .results .own {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  /* A long list comes after the buttons, which must stay in sight. */
  .results .many {
    order: 1;
  }
  @media (height < 860px) {
    @container room (width >= 480px) {
      .listed:not(:has(.many)) {
        grid-template-columns: repeat(2, minmax(0, 1fr));
        align-items: center;
        gap: 8px 16px;
        padding-block: 12px;
      }
      .listed:not(:has(.many)) > :not(ol) {
        grid-column: 1 / -1;
      }
    }
  }
  @media (height < 500px) {
    .results .member {
      min-height: 40px;
    }
    .results .waiting {
      padding: 0;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 40%;
    }
  }
`;

export const roomStyles = [common, lobby, play, results];
