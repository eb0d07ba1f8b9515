// `parlour-leaderboard.js`: what a page needs for a site's top ten. `<parlour-host server>` loads it.
import { allowTranslation } from '#ui';
import type { GameElement } from 'parlour/sdk';
import { speakWith } from '../script-language.js';
import { ParlourLeaderboard } from './parlour-leaderboard.js';
import { PostScore } from './post-score.js';

/** At a ranked result under a site's host, offers to post it. The offer stays through the next game. */
function offerToPost(event: GlobalEventHandlersEventMap['game-end']): void {
  const path = event.composedPath() as Element[];
  const host = path.find((element) => element.matches?.('parlour-host[server][site]'));
  const { record, score, result } = event.detail ?? {};
  // The server has the result of an online game already.
  if ((path[0] as Partial<GameElement>).gameState?.live?.online) return;
  // A game of the first release gives no result, and there the marks must do.
  if (!host || !record || !(result ? result.rankable && !result.unfinished : !record.marks?.length))
    return;
  host.querySelector(':scope > parlour-post-score')?.remove();
  const offer = {
    server: host.getAttribute('server')!,
    site: host.getAttribute('site')!,
    game: path[0],
    theme: path[0].getAttribute('theme') ?? '',
    record,
    result: result ?? { score, unit: '' },
  };
  const form = Object.assign(new PostScore(), { offer });
  speakWith(path[0], form);
  host.append(form);
}

if (!customElements.get('parlour-leaderboard')) {
  allowTranslation();
  customElements.define('parlour-post-score', PostScore);
  customElements.define('parlour-leaderboard', ParlourLeaderboard);
  document.addEventListener('game-end', offerToPost, true);
}
