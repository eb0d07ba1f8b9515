import { css } from 'lit';

/** Goes after `gridStyles`, for a grid that `Zoom` shows. */
export const zoomStyles = css`
  .window {
    --zoom: 1;
    display: flex;
    width: 100%;
    height: 100%;
    overflow: hidden;
  }
  .window > * {
    flex: none;
    margin: auto;
  }
  .window .grid {
    --cell: calc(var(--fitted) * var(--zoom));
    margin: var(--margin);
  }
  /* The pinch is the board's, not the page's. */
  .cramped {
    touch-action: pan-x pan-y;
  }
  .zoomed {
    overflow: auto;
    overscroll-behavior: contain;
    scrollbar-width: thin;
  }
`;
