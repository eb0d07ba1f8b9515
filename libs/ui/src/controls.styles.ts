import { css } from 'lit';

/** Native buttons and fields, dressed in the tokens. */
export const controlStyles = css`
  * {
    box-sizing: border-box;
  }
  :lang(ja) {
    line-break: strict;
    word-break: auto-phrase;
  }
  button,
  input {
    font: inherit;
    color: inherit;
    accent-color: var(--accent);
  }
  button {
    cursor: pointer;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  svg {
    flex: none;
    width: 20px;
    height: 20px;
  }
  .mirrored:dir(rtl) svg {
    scale: -1 1;
  }
  :focus-visible,
  .chip:has(:focus-visible) {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  :disabled {
    opacity: 0.45;
    cursor: default;
  }
  .button,
  .chip {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 40px;
    padding: 0 16px;
    border: 1px solid transparent;
    border-radius: 20px;
    background: var(--well);
    font-weight: 700;
    transition: 0.15s;
  }
  @media (hover: hover) {
    .button:hover:not(:disabled) {
      filter: brightness(1.07);
      translate: 0 -1px;
    }
  }
  .primary,
  .chip:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
  }
  .field {
    display: grid;
    align-content: start;
    gap: 4px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
    font-size: 14px;
    font-weight: 700;
    text-align: start;
  }
  legend {
    padding: 0 0 4px;
  }
  .input {
    width: 100%;
    height: 40px;
    padding: 0 12px;
    border: 1px solid var(--soft-ink);
    border-radius: 10px;
    background: var(--surface);
    font-size: 16px;
    font-weight: 400;
  }
  ::placeholder {
    color: var(--soft-ink);
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .chip {
    position: relative;
    flex: auto;
    min-width: 40px;
    padding: 0 2px;
    border-radius: 10px;
  }
  .chip [type='checkbox'] {
    margin: 0;
    accent-color: var(--on-accent);
  }
  .chip [type='radio'] {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  @media (forced-colors: active) {
    .chip [type] {
      all: revert;
    }
  }
  .still *,
  .still ::before,
  .still ::after {
    animation: none !important;
    transition: none !important;
  }
`;
