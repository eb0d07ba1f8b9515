import type { Plugin } from '#host';
import { isPlayable, type SetGame } from '#protocol';
import { unpackSet } from '#sets';
import type { Store } from '#store';
import { html, type TemplateResult } from 'lit';
import { CloudOff, FileQuestionMark, Hourglass, Unlink } from 'lucide';
import type { IconNode } from '#ui';
import { attributeName } from 'parlour/core';
import { emptyState } from '../../parts/empty-state.js';
import { count, explain } from '../../parts/wording.js';
import type { Catalogue } from '../../state/catalogue.js';
import { notOnShelf } from '../play/not-on-shelf.js';

/** What `#/set/…` leads to: a game to play, or a screen that says why there is none. */
export type OpenedSet = { played: SetGame; plugin: Plugin } | { refusal: TemplateResult };

const ASK_AGAIN = 'Ask your teacher for the link again.';

function refused(picture: IconNode, title: string, text: string, retry?: () => unknown): OpenedSet {
  const actions = html`${retry && html`<button class="button primary" @click=${retry}>Retry</button>`}
    <a class="button" href="#/">To the games</a>`;
  return { refusal: emptyState(picture, title, text, actions, 1) };
}

/** A link sets the options that a teacher may choose, and no other attribute. */
function withOfferedOptions(played: SetGame, { manifest }: Plugin): SetGame {
  const offered = (manifest.content?.options ?? []).map(attributeName);
  const attributes = Object.entries(played.attributes).filter(([name]) => offered.includes(name));
  return { ...played, attributes: Object.fromEntries(attributes) };
}

export async function openSet(
  [, id, last]: string[],
  { sets }: Store,
  catalogue: Catalogue,
  retry: () => unknown,
): Promise<OpenedSet> {
  const broken = (cause: string): OpenedSet =>
    refused(Unlink, 'This link does not work', `${cause} ${ASK_AGAIN}`);
  if (!last) return broken('It is cut short.');
  let played: SetGame | undefined;
  try {
    if (id === 'link') played = await unpackSet(last);
  } catch (error) {
    return broken(explain(error));
  }

  const plugin = catalogue.find(played?.game ?? last);
  const content = plugin?.manifest.content;
  if (!content)
    return {
      refusal: notOnShelf(catalogue, `It was removed, or the link is cut short. ${ASK_AGAIN}`),
    };
  try {
    played ??= await sets?.forGame(id, plugin.manifest);
  } catch (error) {
    return refused(CloudOff, 'This set did not load', explain(error), retry);
  }

  if (!played) {
    const cause = sets?.linksById
      ? 'It may have been deleted.'
      : 'It was deleted, or it was made on another device.';
    return refused(FileQuestionMark, 'There is no such set', `${cause} ${ASK_AGAIN}`);
  }
  if (isPlayable(played, content)) return { played: withOfferedOptions(played, plugin), plugin };
  const lack = `${plugin.manifest.title} needs ${count(content.least ?? 1, 'item')}, and this set has ${played.set.items.length || 'none'} for it.`;
  return refused(Hourglass, 'This set is not ready yet', `${lack} Tell your teacher.`, retry);
}
