import { css } from 'lit';

/**
 * The games room by day and by night. A page sets the `--parlour-*` names; the short names are
 * declared inside the shadow root, where a page's own variables cannot replace them.
 */
export const tokens = css`
  .room {
    --surface: var(--parlour-surface, light-dark(#fffaef, #2e2219));
    --ink: var(--parlour-ink, light-dark(#33261a, #f7ecd9));
    --soft-ink: var(--parlour-soft-ink, light-dark(#6b5945, #c9b59a));
    --well: var(--parlour-well, light-dark(#f2e7d0, #403024));
    --felt: var(--parlour-felt, light-dark(#1f6149, #17392d));
    --accent: var(--parlour-accent, light-dark(#b4421c, #f4ab5c));
    --on-accent: var(--parlour-on-accent, light-dark(#fff, #2b1706));
    --seat-0: var(--parlour-seat-0, #c2481d);
    --seat-1: var(--parlour-seat-1, #2670b8);
    --seat-2: var(--parlour-seat-2, #2b7a3d);
    --seat-3: var(--parlour-seat-3, #8a4bb8);
    --seat-4: var(--parlour-seat-4, #8f6a00);
    --seat-5: var(--parlour-seat-5, #0d7a82);
    --seat-6: var(--parlour-seat-6, #c0317a);
    --seat-7: var(--parlour-seat-7, #5c6470);
    --radius: var(--parlour-radius, 18px);
    color-scheme: light dark;
    color: var(--ink);
    font: 16px/1.35 var(--parlour-font, ui-rounded, system-ui, sans-serif);
  }
  .room.light {
    color-scheme: light;
  }
  .room.dark {
    color-scheme: dark;
  }
`;
