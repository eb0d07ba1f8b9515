// Runs first in each page of `parlour dev`.
import { keepGame } from './kept-game.js';
import { hearFrame, traced, type BuildNews, type Problem } from './messages.js';

const CARD_STYLE = `position:fixed;inset:auto 12px 12px auto;z-index:99999;box-sizing:border-box;
  width:min(100vw - 24px,560px);max-height:50vh;overflow:auto;padding:14px 16px;border-radius:14px;
  background:#2e2219;color:#f7ecd9;box-shadow:0 8px 30px #0008;font:14px/1.4 system-ui,sans-serif`;

function make<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  style: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const element = document.createElement(name);
  element.style.cssText = style;
  element.append(...children);
  return element;
}

let card: HTMLElement | undefined;

/** Over the portal, which knows nothing of it. */
function show({ message, excerpt, places = [] }: Problem, title: string): void {
  const link = make('a', 'color:#f4ab5c;font-weight:700', 'Open the inspector');
  link.href = '/inspect';
  const close = make(
    'button',
    'float:right;padding:4px 12px;border:0;border-radius:14px;background:#403024;color:inherit;font:inherit',
    'Close',
  );
  close.onclick = () => card!.remove();
  const [first, ...callers] = places.map((place) => `at ${place}`);
  const lines = [message, first, excerpt, ...callers].filter(Boolean).join('\n');
  const text = make(
    'pre',
    'clear:both;margin:14px 0 10px;padding:0;overflow:auto;background:none;font:13px/1.4 ui-monospace,monospace',
    lines,
  );
  card?.remove();
  card = make('aside', CARD_STYLE, close, make('b', '', title), text);
  if (location.pathname !== '/inspect') card.append(link);
  card.role = 'alert';
  document.body.append(card);
}

export function serve(): void {
  // A service worker would go on serving the build before. Without one, the portal asks for none.
  Reflect.deleteProperty(Navigator.prototype, 'serviceWorker');
  new EventSource('/reloads').onmessage = ({ data }) => {
    const news = JSON.parse(data) as BuildNews;
    if ('built' in news) location.reload();
    else show({ message: news.failed }, 'The last save did not build');
  };
  if (location.pathname === '/inspect') return;
  hearFrame((news) => {
    if ('played' in news) keepGame({ record: news.played });
    else void traced(news.fault).then((problem) => show(problem, 'The game failed'));
  });
}
