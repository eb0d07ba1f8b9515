import { css } from 'lit';

export const styles = css`
  .grid {
    --gap: 1.6cqmin;
    --margin: 5cqmin;
    padding: 2.4cqmin;
    border-radius: 4cqmin;
    background: #8a5a2b;
    box-shadow:
      0 1cqmin 0 #5d3a18,
      0 2cqmin 3cqmin #0006;
  }
  .cell {
    border-radius: 50%;
    background: #12281f;
    box-shadow: inset 0 0.6cqmin 1cqmin #000a;
  }
  /* The two kinds of disc differ in their rings too, and not by colour alone. */
  .seat-0::after,
  .seat-1::after {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: radial-gradient(#0000 42%, #0003 44% 50%, #0000 52%) #e2512b;
    box-shadow: inset 0 -0.6cqmin 0 #0003;
    content: '';
    animation: drop 0.25s ease-in;
    forced-color-adjust: none;
  }
  .seat-1::after {
    background: radial-gradient(#0004 20%, #0000 22%) #f6c945;
  }
  @keyframes drop {
    from {
      translate: 0 -60cqmin;
    }
  }
`;
