import type { SchoolClass } from '#protocol';
import type { Pupil } from '#store';
import { icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { GraduationCap, Link, UserMinus, Users } from 'lucide';
import { ask } from '../../parts/dialog.js';
import { emptyState, loading, notLoaded } from '../../parts/empty-state.js';
import { textField } from '../../parts/fields.js';
import { fileButton } from '../../parts/file-button.js';
import { Job } from '../../parts/job.js';
import { Screen } from '../../parts/screen.js';
import { copyText } from '../../parts/share.js';
import { numberText } from '../../parts/wording.js';
import { fullLink, linkTo } from '../../shell/route.js';
import { t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { toast } from '../../state/notices.js';
import { PasswordRenewal } from '../people/password-renewal.js';
import '../people/staff.styles.js';
import '../people/import-dialog.js';
import './class-assignments.js';
import './class-scores.js';

/** `#/class/<id>`: its code, its pupils, their assignments and their games. */
@customElement('parlour-class')
export class ClassScreen extends Screen {
  @state() private list?: File;
  readonly #job = new Job(this);
  readonly #settings = new Job(this);
  readonly #renewal = new PasswordRenewal(this);

  readonly #class = new Live(this, async () => {
    const { classes } = this.store;
    const found = (await classes!.list()).find(({ id }) => id === this.route.path[1]);
    return found && { ...found, members: await classes!.pupils(found.id) };
  });

  readonly #rename = this.#settings.submit(async ({ name }) => {
    await this.store.classes!.change(this.route.path[1], { name });
    toast(t('Class renamed.'));
  });

  override render(): TemplateResult {
    const { value: found, settled, failed } = this.#class;
    if (!settled) return loading();
    const all = html`<a class="button" href="#/classes">${t('All classes')}</a>`;
    if (!found)
      return failed
        ? notLoaded()
        : emptyState(
            GraduationCap,
            t('There is no such class'),
            t('It may be another teacher’s, or deleted.'),
            all,
            1,
          );
    const { id, name, members } = found;
    return html`<div class="stack">
      <div class="headline">
        <h1><bdi>${name}</bdi></h1>
        ${all}
      </div>
      <div class="columns">
        <div class="stack">${this.#codeCard(found)} ${this.#pupilsCard(found, members)}</div>
        <div class="stack">
          <parlour-class-assignments
            .classId=${id}
            .catalogue=${this.portal.catalogue}
          ></parlour-class-assignments>
          <parlour-class-scores
            .classId=${id}
            .pupils=${members}
            .catalogue=${this.portal.catalogue}
          ></parlour-class-scores>
          <section class="card stack">
            <form class="inline-form" novalidate @submit=${this.#rename}>
              ${textField({ name: 'name', label: t('Name of the class'), value: name })}
              <button class="button">${t('Rename')}</button>
            </form>
            ${this.#settings.render()}
            <div class="actions">
              <button class="button danger" @click=${() => this.#delete(found)}>
                ${t('Delete class')}
              </button>
            </div>
          </section>
        </div>
      </div>
      ${this.#renewal.render(this.store, this.portal.user!.id, id)}
      ${this.list && html`<parlour-import-dialog .file=${this.list} .classId=${id} @closed=${this.#imported}></parlour-import-dialog>`}
    </div>`;
  }

  #pupilsCard(found: SchoolClass, pupils: Pupil[]): TemplateResult {
    const row = (pupil: Pupil): TemplateResult =>
      html`<tr>
        <td class="tight">
          ${this.#renewal.tick(t('Choose {username}', { username: pupil.username }), [pupil])}
        </td>
        <th scope="row" translate="no">
          <bdi>${pupil.name || pupil.username}</bdi
          >${pupil.name && html`<br /><small>${pupil.username}</small>`}
          ${pupil.hasPassword ? '' : html`<span class="badge">${t('No password')}</span>`}
        </th>
        <td class="number">${numberText(pupil.plays)}</td>
        <td class="tight">
          <button
            class="icon-button"
            aria-label=${t('Take {username} out@@of a class', { username: pupil.username })}
            title=${t('Take out of the class')}
            @click=${() => this.#takeOut(found, pupil)}
          >
            ${icon(UserMinus)}
          </button>
        </td>
      </tr>`;
    const table = html`<p class="aside">
        ${t('Tick pupils to give them new passwords and print their sign-in cards.')}
      </p>
      <table>
        <thead>
          <tr>
            <td class="tight">${this.#renewal.tick(t('Choose everyone'), pupils)}</td>
            <th>${t('Pupil')}</th>
            <th class="number">${t('Games@@number played')}</th>
            <th><span class="unseen">${t('Actions')}</span></th>
          </tr>
        </thead>
        <tbody>
          ${pupils.map(row)}
        </tbody>
      </table>`;
    return html`<section class="card stack">
      <div class="headline">
        <h2>
          ${pupils.length ? t('{count, plural, one {# pupil} other {# pupils}}', { count: pupils.length }) : t('Pupils')}
        </h2>
        ${fileButton(t('Import CSV or XLSX'), ([file]) => (this.list = file), { accept: '.csv,.tsv,.txt,.xlsx' })}
      </div>
      ${this.#job.render()}
      ${pupils.length ? table : emptyState(Users, t('Nobody yet'), t('Import a class list, which needs only names, or give out the class code.'), '', 3)}
    </section>`;
  }

  #codeCard({ id, code = '' }: SchoolClass): TemplateResult {
    const renew = (): unknown =>
      this.#job.run(async () => {
        if (
          await ask(
            t('Make a new code?'),
            t('The old one stops working. The pupils stay.'),
            t('New code'),
          )
        )
          await this.store.classes!.change(id, { newCode: true });
      });
    return html`<section class="card stack">
      <h2>${t('Class code')}</h2>
      <p class="class-code" translate="no">
        <bdi dir="ltr">${code.slice(0, 4)}-${code.slice(4)}</bdi>
      </p>
      <p class="aside">
        ${t('Pupils enter it as they sign up, or in their profile if they have an account.')}
      </p>
      <div class="actions">
        <button
          class="button"
          @click=${() => copyText('Link', fullLink(linkTo('sign-up', { class: code })))}
        >
          ${icon(Link)}${t('Copy link')}
        </button>
        <button class="button" @click=${renew}>${t('New code')}</button>
      </div>
    </section>`;
  }

  #takeOut({ id }: SchoolClass, pupil: Pupil): void {
    void this.#job.run(async () => {
      const title = t('Take {name} out?@@of a class', { name: pupil.name || pupil.username });
      if (
        !(await ask(
          title,
          t('They keep their account and scores, and can come back with the class code.'),
          t('Take out@@of a class'),
        ))
      )
        return;
      await this.store.classes!.removePupil(id, pupil.id);
      this.#renewal.untick([pupil]);
    });
  }

  #delete({ id, name }: SchoolClass): void {
    void this.#settings.run(async () => {
      if (
        !(await ask(
          t('Delete {name}?', { name }),
          t('Its assignments go too. Its pupils keep their accounts and scores.'),
          t('Delete'),
        ))
      )
        return;
      await this.store.classes!.remove(id);
      location.replace('#/classes');
    });
  }

  readonly #imported = (): void => {
    this.list = undefined;
    this.#renewal.showMade();
  };
}
