import { css } from 'lit';
import { adoptStyles } from '../../parts/adopt-styles.js';

adoptStyles(css`
  .set-header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .set-header > h1 {
    flex: 1 1 200px;
    min-width: 0;
    font-size: clamp(22px, 3vw, 30px);
    text-align: start;
  }
  .set-header > h1 > bdi {
    overflow-wrap: anywhere;
  }
`);
