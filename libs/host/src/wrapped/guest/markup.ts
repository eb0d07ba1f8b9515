// HTML is rewritten as text, since the browser starts loading as it parses, and a game may write half a tag.
import type { Addresses } from './addresses.js';

const ATTRIBUTES = String.raw`(?:=\s*"[^"]*"|=\s*'[^']*'|[^>])*`;
const TAGS = new RegExp(
  String.raw`<!--.*?-->|<(script|style|textarea)\b(${ATTRIBUTES})>(.*?)(?=</\1)|<([a-z][\w:-]*)(${ATTRIBUTES})>`,
  'gis',
);
const ATTRIBUTE = /([^\s"'=/]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))/g;
const MAY_LOAD = /src|href|poster|background|url\(|import/i;

/** The elements that load an address, by the attribute that holds it. */
const LOADERS: Record<string, string[] | undefined> = Object.assign(Object.create(null), {
  src: ['img', 'script', 'audio', 'video', 'source', 'track', 'input'],
  href: ['link', 'image', 'use', 'feimage'],
  'xlink:href': ['image', 'use', 'feimage'],
  poster: ['video'],
  background: ['body', 'table', 'td'],
});

export const ADDRESS_ATTRIBUTES = [...Object.keys(LOADERS), 'srcset', 'style'];

/** What an attribute is set to in place of the value that the game gave. */
export function servedValue(
  addresses: Addresses,
  tag: string,
  name: string,
  value: string,
): string {
  if (name === 'style') return addresses.styles(value);
  // A script or a style that has been rewritten no longer has its hash.
  if (name === 'integrity') return '';
  if (name === 'srcset' && !value.includes('data:'))
    return value.replace(
      /(^\s*|,\s*)([^\s,]+)/g,
      (_, before, each) => before + addresses.serve(each),
    );
  return LOADERS[name]?.includes(tag.toLowerCase()) ? addresses.serve(value) : value;
}

function unescaped(value: string): string {
  if (!value.includes('&')) return value;
  const markup = `<p title="${value.replaceAll('"', '&quot;')}">`;
  return new DOMParser().parseFromString(markup, 'text/html').querySelector('p')!.title;
}

function rewriteTag(addresses: Addresses, tag: string, attributes: string): string {
  // The game's own policy would not know of blobs, and its base is already in force.
  if (/^base$/i.test(tag) || (/^meta$/i.test(tag) && /content-security-policy/i.test(attributes)))
    return '';
  const rewritten = attributes.replace(ATTRIBUTE, (whole, name: string, double, single, bare) => {
    const value = unescaped(double ?? single ?? bare);
    const served = servedValue(addresses, tag, name.toLowerCase(), value);
    return served === value
      ? whole
      : `${name}="${served.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;
  });
  return `<${tag}${rewritten}>`;
}

function rewriteContent(
  addresses: Addresses,
  tag: string,
  attributes: string,
  text: string,
): string {
  if (/^style$/i.test(tag)) return addresses.styles(text);
  const [, type = 'module'] = /\btype\s*=\s*["']?([^\s"']+)/i.exec(attributes) ?? [];
  return /^script$/i.test(tag) && /module|javascript/i.test(type) ? addresses.script(text) : text;
}

export function rewriteMarkup(addresses: Addresses, markup: string): string {
  if (!MAY_LOAD.test(markup)) return markup;
  return markup.replace(TAGS, (whole, textTag, textAttributes, text, tag, attributes) => {
    if (tag) return rewriteTag(addresses, tag, attributes);
    if (!textTag) return whole;
    // The page's import map has been worked into the scripts.
    if (/\bimportmap\b/i.test(textAttributes)) return '<script type="text/plain">';
    return (
      rewriteTag(addresses, textTag, textAttributes) +
      rewriteContent(addresses, textTag, textAttributes, text)
    );
  });
}
