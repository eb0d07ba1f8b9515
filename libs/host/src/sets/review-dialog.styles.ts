import { css } from 'lit';

/** The tokens come from the page around it. */
export const reviewStyles = css`
  dialog {
    width: min(460px, 100vw - 16px);
    max-width: none;
    max-height: calc(100dvh - 16px);
    padding: 16px 20px 20px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    overflow-wrap: anywhere;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }
  dialog::backdrop {
    background: #1d150f99;
  }
  h2,
  p,
  ul {
    margin: 0;
    padding: 0;
  }
  header,
  li,
  form,
  footer {
    display: flex;
    align-items: center;
    gap: 8px 12px;
  }
  h2 {
    flex: 1;
    font-size: 22px;
    font-weight: 900;
    line-height: 1.15;
  }
  h2:focus-visible {
    outline: 0;
  }
  small,
  .note {
    display: block;
    color: var(--soft-ink);
    font-size: 14px;
    font-weight: 600;
  }
  .button {
    min-height: 44px;
    border-radius: 22px;
  }
  :is(header, li) > .button {
    flex: none;
    width: 44px;
    padding: 0;
  }
  ul {
    min-height: 60px;
    overflow-y: auto;
    border-block: 1px solid var(--well);
  }
  li {
    padding: 6px 0;
  }
  li + li {
    border-top: 1px solid var(--well);
  }
  li > div {
    flex: 1;
  }
  img {
    width: 48px;
    height: 48px;
    border-radius: 8px;
    object-fit: contain;
  }
  footer,
  form {
    flex-wrap: wrap;
  }
  footer > .button {
    flex: 1 1 160px;
  }
  form,
  .note {
    width: 100%;
  }
  .note .button {
    margin-inline-start: 4px;
    color: var(--ink);
  }
  .note:empty {
    margin-top: -8px;
  }
  form {
    align-items: end;
  }
  .field {
    flex: 1 1 200px;
  }
  form > .button {
    flex: 1 1 auto;
  }
  .input {
    height: 44px;
  }
  /* On its side, a phone has the list beside the buttons. */
  @media (height < 460px) and (width >= 560px) {
    dialog[open]:has(ul) {
      display: grid;
      grid-template: auto minmax(0, 1fr) / 1fr 1fr;
      gap: 8px 20px;
      width: min(720px, 100vw - 16px);
    }
    header {
      grid-column: 1 / -1;
    }
    footer {
      align-content: start;
    }
  }
`;
