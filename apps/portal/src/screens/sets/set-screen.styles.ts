import { css } from 'lit';
import { adoptStyles } from '../../parts/adopt-styles.js';

adoptStyles(css`
  parlour-set .play-bar h1 bdi {
    display: inline-block;
    max-inline-size: 100%;
    overflow: hidden;
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
    vertical-align: bottom;
  }
  parlour-set .play-bar h1 {
    min-inline-size: 0;
  }
  .guest-line {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    margin-bottom: 8px;
    padding-block: 2px;
    padding-inline: 12px 4px;
    border-radius: 12px;
    background: var(--well);
    font-size: 14px;
    font-weight: 700;
    line-height: 1.15;
  }
  parlour-set:has([data-fills]) .guest-line {
    margin: 0;
    border-radius: 0;
  }
  html .guest-line .quiet {
    flex: none;
    height: 32px;
    color: var(--accent);
    text-decoration: underline;
  }
`);
