import { html } from 'lit';

/** A value that is written in fewer characters than this takes one row. */
const LONGEST_ROW = 56;
const OPEN_DEPTH = 2;
const MOST_ROWS = 500;

const isBranch = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

const plain = (value: unknown): unknown =>
  value instanceof Map ? Object.fromEntries(value) : value instanceof Set ? [...value] : value;

const written = (value: unknown): string =>
  JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? `${part}n` : plain(part))) ??
  String(value);

function leaf(value: unknown, changed: boolean): unknown {
  const text = html`<span class=${isBranch(value) ? '' : value === null ? 'null' : typeof value}
    >${written(value)}</span
  >`;
  return changed ? html`<mark>${text}</mark>` : text;
}

function rows(value: Record<string, unknown>, before: unknown, depth: number): unknown {
  const keys = Object.keys(value);
  const more = keys.length - MOST_ROWS;
  return html`<ul>
    ${keys.slice(0, MOST_ROWS).map((key) => row(key, plain(value[key]), plain(Object(before)[key]), depth))}
    ${more > 0 ? html`<li class="null">and ${more} more</li>` : ''}
  </ul>`;
}

function row(key: string, value: unknown, before: unknown, depth: number): unknown {
  const differs = (now: unknown, then: unknown): boolean => written(now) !== written(then);
  const name = html`<span class="key">${key}</span>`;
  if (Array.isArray(value) && !value.some(isBranch)) {
    const items = value.map(
      (item, at) => html`${at ? ', ' : ''}${leaf(item, differs(item, Object(before)[at]))}`,
    );
    return html`<li class="row">${name}<span>[${items}]</span></li>`;
  }
  if (!isBranch(value) || written(value).length < LONGEST_ROW)
    return html`<li class="row">${name}<span>${leaf(value, differs(value, before))}</span></li>`;
  const size = Array.isArray(value) ? `[${value.length}]` : `{${Object.keys(value).length}}`;
  return html`<li>
    <details ?open=${depth < OPEN_DEPTH}>
      <summary>${name} ${differs(value, before) ? html`<mark>${size}</mark>` : size}</summary>
      ${rows(value, before, depth + 1)}
    </details>
  </li>`;
}

/** A state or a view, with what differs from `before` marked. */
export const valueTree = (value: unknown, before: unknown): unknown =>
  isBranch(value) ? rows(value, before, 0) : leaf(value, false);
