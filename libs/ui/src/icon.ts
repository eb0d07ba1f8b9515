import { html, type TemplateResult } from 'lit';

/** An icon as the `lucide` package exports it. */
export type IconNode = [tag: string, attributes: Record<string, string | number | undefined>][];

const templates = new WeakMap<IconNode, TemplateResult>();

function markupOf([tag, attributes]: IconNode[number]): string {
  const written = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${String(value).replaceAll('"', '&quot;')}"`,
  );
  return `<${tag}${written.join('')}/>`;
}

/** A decorative icon for a template. Whatever holds it needs a name of its own. */
export function icon(parts: IconNode): unknown {
  if (!templates.has(parts)) {
    const markup = [
      `<svg viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">${parts.map(markupOf).join('')}</svg>`,
    ];
    // Lit knows a template by its array of strings, so each icon gets one for good.
    templates.set(parts, html(Object.assign(markup, { raw: markup })));
  }
  return templates.get(parts);
}
