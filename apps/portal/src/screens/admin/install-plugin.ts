import { pluginOver, tryOut, type PluginPackage } from '#host';
import { clashOf, type Manifest } from '#protocol';
import type { Store } from '#store';
import { html } from 'lit';
import { ParlourError } from 'parlour/core';
import { ask } from '../../parts/dialog.js';
import type { Catalogue } from '../../state/catalogue.js';
import { loader } from '../../state/language-choice.js';
import { language, t, translations } from '../../state/language.js';
import { toast } from '../../state/notices.js';

/** Its manifest in the admin's language, if it has a sound file for that. */
async function shownManifest({ manifest, files }: PluginPackage): Promise<Manifest> {
  const { tag } = language;
  const plugin = pluginOver(manifest, async (path) => files.get(path));
  if (tag !== 'en') await (await loader()).translateGame(plugin, tag).catch(() => {});
  return translations.get(plugin)?.[tag]?.manifest ?? manifest;
}

/** Shows an admin what a plugin is. If they agree and it starts, installs it or updates the one with its id. */
export async function offerToInstall(
  store: Store,
  found: PluginPackage,
  { installed, plugins }: Catalogue,
): Promise<void> {
  const { id, manifest, source, files, size } = found;
  const old = installed.find((row) => row.id === id)?.manifest as Manifest | undefined;
  const others = [
    ...plugins.filter(({ url }) => url).map((plugin) => plugin.manifest),
    ...installed.filter((row) => row.id !== id).map((row) => row.manifest as Manifest),
  ];
  const clash = clashOf(manifest, others);
  if (clash) throw new ParlourError('clash', clash);

  const { title, description, version, author, license } = await shownManifest(found);
  const facts = [
    [
      t('Version'),
      old
        ? t('{version}, in place of {title} {oldVersion}', {
            version,
            title: old.title,
            oldVersion: old.version,
          })
        : version,
    ],
    [t('By@@author'), author ?? t('Not given')],
    [t('Licence'), license ?? t('Not given')],
    [t('From@@source'), source || t('Your files')],
    [
      t('Size@@of files'),
      t('{size, number} kB in {count, plural, one {# file} other {# files}}', {
        size: Math.ceil(size / 1000),
        count: files.size,
      }),
    ],
    [
      t('Scores'),
      t(
        manifest.rules
          ? 'Checked by replay'
          : manifest.ranking
            ? 'Unchecked@@scores'
            : 'None@@scores',
      ),
    ],
  ];
  const about = html`<span><bdi>${description}</bdi></span>
    <dl class="facts-list">
      ${facts.map(
        ([name, value]) =>
          html`<dt>${name}</dt>
            <dd><bdi>${value}</bdi></dd>`,
      )}
    </dl>
    <span class="aside"
      >${t('It runs in a sandbox. It gets the player’s display name and its own scores, settings and saved games.')}</span
    >`;
  const question = t(old ? 'Update {title}?' : 'Install {title}?', { title });
  if (await ask(question, about, t(old ? 'Update@@verb' : 'Install')))
    await install(store, found, !!old);
}

/** Installs a plugin if it starts, or if the admin takes it with its faults. */
export async function install(
  store: Store,
  found: PluginPackage,
  isUpdate: boolean,
): Promise<void> {
  const { id, manifest, source, files } = found;
  const { title } = await shownManifest(found);
  const faults = await tryOut(pluginOver(manifest, async (path) => files.get(path)));
  const warning = html`<span>${t('It was started once, out of sight, and this went wrong:')}</span>
    <ul class="aside outside-list" tabindex="0" aria-label=${t('What went wrong')}>
      ${faults.map((fault) => html`<li><bdi>${t(fault)}</bdi></li>`)}
    </ul>`;
  const verb = isUpdate ? t('Update anyway') : t('Install anyway');
  if (faults.length && !(await ask(t('{title} may not work', { title }), warning, verb))) return;
  await store.plugins.install({ id, manifest, source }, files);
  toast(t(isUpdate ? '{title} updated.' : '{title} installed.', { title }));
}
