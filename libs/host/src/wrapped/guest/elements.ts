import type { Addresses } from './addresses.js';
import { ADDRESS_ATTRIBUTES, rewriteMarkup, servedValue } from './markup.js';
import { mapArguments, mapProperty } from './patch.js';

function serveAttributes(addresses: Addresses): void {
  const valueFor = (element: Element, name: unknown, value: unknown): string =>
    servedValue(addresses, element.localName, String(name).toLowerCase(), String(value));
  const loaders = [
    HTMLImageElement,
    HTMLScriptElement,
    HTMLLinkElement,
    HTMLMediaElement,
    HTMLVideoElement,
    HTMLSourceElement,
    HTMLTrackElement,
    HTMLInputElement,
  ];
  for (const { prototype } of loaders)
    for (const name of ['src', 'srcset', 'href', 'poster', 'integrity'])
      mapProperty<Element>(
        prototype,
        name,
        (value, element) => valueFor(element, name, value),
        (value) => addresses.asked(value)?.whole ?? value,
      );
  mapArguments(Element.prototype, 'setAttribute', ([name, value], element) => [
    name,
    valueFor(element, name, value),
  ]);
  mapArguments(Element.prototype, 'setAttributeNS', ([space, name, value], element) => [
    space,
    name,
    valueFor(element, name, value),
  ]);
  const { getAttribute } = Element.prototype;
  Element.prototype.getAttribute = function (name) {
    const value = getAttribute.call(this, name);
    return addresses.asked(value)?.written ?? value;
  };
}

function serveMarkup(addresses: Addresses): void {
  const markup = (given: unknown): string => rewriteMarkup(addresses, String(given));
  mapProperty(Element.prototype, 'innerHTML', (value, { localName }) =>
    ['script', 'style', 'textarea'].includes(localName) ? value : markup(value),
  );
  mapProperty(Element.prototype, 'outerHTML', markup);
  mapProperty(ShadowRoot.prototype, 'innerHTML', markup);
  mapArguments(Element.prototype, 'insertAdjacentHTML', ([place, text]) => [place, markup(text)]);
  mapArguments(Range.prototype, 'createContextualFragment', ([text]) => [markup(text)]);
  for (const name of ['write', 'writeln'])
    mapArguments(Document.prototype, name, (texts) => [markup(texts.join(''))]);
}

/** Styles that a script sets cannot be caught as they are set, so they are mended before they are drawn. */
function watchDocument(addresses: Addresses): void {
  function mendAttribute(element: Element, name: string): void {
    const attribute = element.getAttributeNode(name);
    if (!attribute) return;
    const served = servedValue(addresses, element.localName, name, attribute.value);
    if (served !== attribute.value) attribute.value = served;
  }
  function mendSheet(node: Node | null): void {
    if (node?.nodeName.toLowerCase() !== 'style') return;
    for (const text of node.childNodes) {
      const served = addresses.styles(text.nodeValue ?? '');
      if (served !== text.nodeValue) text.nodeValue = served;
    }
  }
  const observer = new MutationObserver((records) => {
    for (const { target, attributeName, addedNodes } of records) {
      if (attributeName) mendAttribute(target as Element, attributeName);
      else mendSheet(target instanceof Text ? target.parentNode : target);
      for (const added of addedNodes) {
        if (!(added instanceof Element)) continue;
        for (const element of [added, ...added.querySelectorAll('style, [style], [src], [href]')]) {
          mendSheet(element);
          for (const name of ADDRESS_ATTRIBUTES) mendAttribute(element, name);
        }
      }
    }
  });
  const watched = {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ADDRESS_ATTRIBUTES,
  };
  observer.observe(document, watched);
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    observer.observe(root, watched);
    return root;
  };
}

/** Makes whatever in a page loads an address load the game's file. */
export function serveElements(addresses: Addresses): void {
  serveAttributes(addresses);
  serveMarkup(addresses);
  watchDocument(addresses);
  const firstIsAddress = (given: unknown[]): unknown[] =>
    given[0] === undefined ? given : [addresses.serve(String(given[0])), ...given.slice(1)];
  const withStyles = (given: unknown[]): unknown[] =>
    given.map((each) => (typeof each === 'string' ? addresses.styles(each) : each));
  mapArguments(window, 'Audio', firstIsAddress);
  mapArguments(window.Worklet?.prototype, 'addModule', firstIsAddress);
  mapArguments(window, 'FontFace', withStyles);
  for (const name of ['insertRule', 'addRule', 'replace', 'replaceSync'])
    mapArguments(CSSStyleSheet.prototype, name, withStyles);
}
