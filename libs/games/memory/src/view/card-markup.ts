// Finds the cards in markup that an editor or a site's plug-in may have reworked.
import type { Front } from '../rules/own-cards.js';

const UNSEEN = 'script, style, noscript, template';

/** Blogs replace an emoji with a picture of it, which has the emoji as its `alt`. */
const EMOJI = 'img.emoji';

const PICTURE = `:is(img, svg):not(${EMOJI}, noscript *, svg *)`;

const picturesIn = (element: Element): Element[] =>
  element.matches(PICTURE) ? [element] : [...element.querySelectorAll(PICTURE)];

function textOf(node: Node): string {
  if (node instanceof Text) return node.data.replaceAll('\u200b', '');
  if (!(node instanceof Element) || node.matches(`svg, audio, ${UNSEEN}`)) return '';
  if (node.matches(EMOJI)) return (node as HTMLImageElement).alt;
  const text = [...node.childNodes].map(textOf).join('');
  return node.matches('br, p, div') ? ` ${text} ` : text;
}

/** A lazy loader keeps the real address aside until the picture is in sight, which a card never is. */
function addressOf({ dataset, baseURI, src, currentSrc }: HTMLImageElement): string {
  const lazy = dataset.src || dataset.lazySrc;
  return lazy && URL.canParse(lazy, baseURI) ? new URL(lazy, baseURI).href : src || currentSrc;
}

const soundsIn = (element: Element): HTMLAudioElement[] =>
  element instanceof HTMLAudioElement ? [element] : [...element.querySelectorAll('audio')];

export function frontOf(card: Element): Front {
  const [audio] = soundsIn(card);
  const sound = audio && (audio.src || audio.querySelector('source')?.src);
  const shown = shownOn(card);
  return sound ? { ...shown, sound, alt: shown.alt || audio.ariaLabel || audio.title } : shown;
}

function shownOn(card: Element): Front {
  const [picture] = picturesIn(card);
  const text = textOf(card).trim();
  if (picture instanceof SVGElement) {
    const drawing = new XMLSerializer().serializeToString(picture);
    return {
      src: `data:image/svg+xml,${encodeURIComponent(drawing)}`,
      alt: picture.ariaLabel ?? picture.querySelector('title')?.textContent ?? '',
      text,
    };
  }
  if (!picture) return { text };
  const src = addressOf(picture as HTMLImageElement);
  const { alt } = picture as HTMLImageElement;
  return src ? { src, alt, text } : { text: text || alt };
}

/** Children that show nothing, such as a framework's placeholders, are no cards. */
const shownIn = (parent: Element): Element[] =>
  [...parent.children].filter((child) => {
    const { src, text, sound } = frontOf(child);
    return !child.matches(UNSEEN) && (src || text || sound);
  });

function holdsCards(element: Element, isAlone: boolean): boolean {
  const pictures = picturesIn(element).length;
  const media = Math.max(pictures, soundsIn(element).length);
  if (element.matches('[data-pair], svg, audio') || (element.matches('figure') && media === 1))
    return false;
  if (
    media > 1 ||
    element.matches('ul, ol, table, thead, tbody, tr') ||
    element.querySelector('[data-pair]')
  )
    return true;
  const parts = shownIn(element).length;
  const hasOwnText = [...element.childNodes].some(
    (node) => node instanceof Text && textOf(node).trim(),
  );
  const isCaptioned = media && parts === 2;
  const isLines = element.matches('p') && !!element.querySelector('br') && !isCaptioned;
  // One card is no game, so an only child can only be a wrapper.
  return !hasOwnText && parts > 0 && (isAlone || isLines);
}

export function cardsIn(parent: Element, isAlone = true): Element[] {
  const children = shownIn(parent);
  const alone = isAlone && children.length === 1;
  return children.flatMap((child) => (holdsCards(child, alone) ? cardsIn(child, alone) : child));
}

/** A figure may have it on its picture. An editor's curly quotes end up in the value. */
export function pairNameOf(card: Element): string | undefined {
  const named = card.matches('[data-pair]') ? card : card.querySelector('[data-pair]');
  return named?.getAttribute('data-pair')!.replace(/^[\s“”„″]+|[\s“”″]+$/g, '');
}
