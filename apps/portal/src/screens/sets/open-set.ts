import type { Plugin } from '#host';
import { isPlayable, type SetGame } from '#protocol';
import { unpackSet } from '#sets';
import { causeOf, type Store } from '#store';
import { html, type TemplateResult } from 'lit';
import { CloudOff, FileQuestionMark, Hourglass, Unlink } from 'lucide';
import type { IconNode } from '#ui';
import { attributeName, phrase, type Phrase } from 'parlour/core';
import { emptyState } from '../../parts/empty-state.js';
import { explain } from '../../parts/wording.js';
import type { Catalogue } from '../../state/catalogue.js';
import { t } from '../../state/language.js';
import { notOnShelf } from '../play/not-on-shelf.js';
import { sourceManifest } from './game-content.js';

/** What `#/set/…` leads to: a game to play, or a screen that says why there is none. */
export type OpenedSet = { played: SetGame; plugin: Plugin } | { refusal(): TemplateResult };

const askAgain = (cause: Phrase): string =>
  `${t(cause)} ${t('Ask your teacher for the link again.')}`;

/** Its words are chosen when it is drawn, since the language may change. */
function refused(
  picture: IconNode,
  words: () => [title: string, text: string],
  retry?: () => unknown,
): OpenedSet {
  const actions = (): TemplateResult =>
    html`${retry && html`<button class="button primary" @click=${retry}>${t('Retry')}</button>`}
      <a class="button" href="#/">${t('To the games')}</a>`;
  return { refusal: () => emptyState(picture, ...words(), actions(), 1) };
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
  const broken = (cause: Phrase): OpenedSet =>
    refused(Unlink, () => [t('This link does not work'), askAgain(cause)]);
  if (!last) return broken(phrase('It is cut short.'));
  let played: SetGame | undefined;
  try {
    if (id === 'link') played = await unpackSet(last);
  } catch (error) {
    return broken(causeOf(error));
  }

  const plugin = catalogue.find(played?.game ?? last);
  const content = plugin?.manifest.content;
  if (!content)
    return {
      refusal: () =>
        notOnShelf(catalogue, askAgain(phrase('It was removed, or the link is cut short.'))),
    };
  try {
    played ??= await sets?.forGame(id, sourceManifest(plugin));
  } catch (error) {
    return refused(CloudOff, () => [t('This set did not load'), explain(error)], retry);
  }

  if (!played) {
    const cause = sets?.linksById
      ? phrase('It may have been deleted.')
      : phrase('It was deleted, or it was made on another device.');
    return refused(FileQuestionMark, () => [t('There is no such set'), askAgain(cause)]);
  }
  if (isPlayable(played, content)) return { played: withOfferedOptions(played, plugin), plugin };
  const lack = phrase(
    '{game} needs {least, plural, one {# item} other {# items}}, and this set has {count, plural, =0 {none} one {#} other {#}} for it.',
    { game: plugin.manifest.title, least: content.least ?? 1, count: played.set.items.length },
  );
  return refused(
    Hourglass,
    () => [t('This set is not ready yet'), `${t(lack)} ${t('Tell your teacher.')}`],
    retry,
  );
}
