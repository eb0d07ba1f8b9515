import type { Page } from 'puppeteer-core';

/**
 * On a page in the pseudo-language: each text or name with an English word in it, and each text that
 * is cut off or spills out of its button. `names` are the words that no language changes.
 */
export function textFaults(page: Page, names: string[]): Promise<string[]> {
  return page.evaluate((names) => {
    const AS_IT_IS = '[translate=no], code, pre, kbd, textarea, style, script, noscript';
    const SLACK = 2;
    const faults = new Set<string>();
    const parentOf = (node: Node): Element | null =>
      (node as Element).assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot)?.host;
    const lineOf = (element: Element | null): Element[] =>
      element ? [element, ...lineOf(parentOf(element))] : [];

    function checkWords(text: string, element: Element): void {
      const words = text.match(/(?<![\p{L}\d])[A-Za-z][a-z]+(?![\p{L}\d])/gu) ?? [];
      const line = lineOf(element);
      // Words that are marked as English are content, such as a puzzle's.
      const isContent = line
        .find((each) => each.hasAttribute('lang'))
        ?.matches('[lang=en]:not(.frame, html)');
      if (isContent || line.some((each) => each.matches(AS_IT_IS))) return;
      if (words.some((word) => !names.includes(word))) faults.add(`English: ${text}`);
    }

    function checkRoom(node: Text, element: Element): void {
      const range = new Range();
      range.selectNodeContents(node);
      const { left, right, top, bottom, height } = range.getBoundingClientRect();
      const line = lineOf(element);
      // Text for screen readers alone lies in a box of one pixel.
      if (!height || line.some(({ clientWidth }) => clientWidth === 1)) return;
      // A line's box is a little higher than its letters.
      const leading = parseFloat(getComputedStyle(element).fontSize) / 3;
      let [across, down] = [true, true];
      for (const box of line) {
        const { overflowX, overflowY, position, display } = getComputedStyle(box);
        if (display === 'contents') continue;
        const edges = box.getBoundingClientRect();
        const holds = box.matches('button, .button, .chip, .score, .frame');
        // What scrolls can be brought into view, but a page or a dialog should not need to sideways.
        if (/auto|scroll/.test(overflowX) && !box.matches('dialog, .panel')) across = false;
        if (/auto|scroll/.test(overflowY)) down = false;
        const wide = left < edges.left - SLACK || right > edges.right + SLACK;
        const high = top + leading < edges.top - SLACK || bottom - leading > edges.bottom + SLACK;
        if (
          (across && wide && (holds || overflowX !== 'visible')) ||
          (down && high && (holds || overflowY !== 'visible'))
        )
          faults.add(`Cut off by ${box.localName}.${box.classList[0]}: ${node.data.trim()}`);
        if (position === 'fixed') break;
      }
      if (across && (left < -SLACK || right > innerWidth + SLACK))
        faults.add(`Off the screen: ${node.data.trim()}`);
    }

    function walk(parent: Node): void {
      for (const node of parent.childNodes) {
        const element = node instanceof Element ? node : parentOf(node)!;
        const isShown =
          element.matches('option') ||
          getComputedStyle(element).display === 'contents' ||
          element.checkVisibility();
        if (!isShown) continue;
        if (node instanceof Text && node.data.trim()) {
          checkWords(node.data.trim(), element);
          checkRoom(node, element);
        } else if (node instanceof Element) {
          for (const name of ['aria-label', 'aria-description', 'title', 'placeholder', 'alt'])
            checkWords(node.getAttribute(name) ?? '', node);
          walk(node);
          if (node.shadowRoot) walk(node.shadowRoot);
        }
      }
    }

    const roots = (root: Document | ShadowRoot): (Document | ShadowRoot)[] => [
      root,
      ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
        shadowRoot ? roots(shadowRoot) : [],
      ),
    ];
    for (const animation of roots(document).flatMap((root) => root.getAnimations()))
      if (animation.effect!.getComputedTiming().endTime !== Infinity) animation.finish();
    walk(document.body);
    checkWords(document.title, document.documentElement);
    if (document.documentElement.scrollWidth > innerWidth) faults.add('It scrolls sideways');
    return [...faults];
  }, names);
}
