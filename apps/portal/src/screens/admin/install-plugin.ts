import { pluginOver, tryOut, type PluginPackage } from '#host';
import { clashOf, type Manifest } from '#protocol';
import type { Store } from '#store';
import { html } from 'lit';
import { ask } from '../../parts/dialog.js';
import { count } from '../../parts/wording.js';
import type { Catalogue } from '../../state/catalogue.js';
import { toast } from '../../state/notices.js';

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
  if (clash) throw new Error(clash);

  const verb = old ? 'Update' : 'Install';
  const facts = {
    Version: old
      ? `${manifest.version}, in place of ${old.title} ${old.version}`
      : manifest.version,
    By: manifest.author ?? 'Not given',
    Licence: manifest.license ?? 'Not given',
    From: source || 'Your files',
    Size: `${Math.ceil(size / 1000).toLocaleString()} kB in ${count(files.size, 'file')}`,
    Scores: manifest.rules ? 'Checked by replay' : manifest.ranking ? 'Unchecked' : 'None',
  };
  const about = html`<span>${manifest.description}</span>
    <dl class="facts-list">
      ${Object.entries(facts).map(
        ([name, value]) =>
          html`<dt>${name}</dt>
            <dd>${value}</dd>`,
      )}
    </dl>
    <span class="aside"
      >It runs in a sandbox. It gets the player’s display name and its own scores, settings and
      saved games.</span
    >`;
  if (await ask(`${verb} ${manifest.title}?`, about, verb)) await install(store, found, !!old);
}

/** Installs a plugin if it starts, or if the admin takes it with its faults. */
export async function install(
  store: Store,
  found: PluginPackage,
  isUpdate: boolean,
): Promise<void> {
  const { id, manifest, source, files } = found;
  const faults = await tryOut(pluginOver(manifest, async (path) => files.get(path)));
  const warning = html`<span>It was started once, out of sight, and this went wrong:</span>
    <ul class="aside outside-list" tabindex="0" aria-label="What went wrong">
      ${faults.map((fault) => html`<li>${fault}</li>`)}
    </ul>`;
  const verb = isUpdate ? 'Update anyway' : 'Install anyway';
  if (faults.length && !(await ask(`${manifest.title} may not work`, warning, verb))) return;
  await store.plugins.install({ id, manifest, source }, files);
  toast(`${manifest.title} ${isUpdate ? 'updated' : 'installed'}.`);
}
