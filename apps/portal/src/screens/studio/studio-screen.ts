import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Screen } from '../../parts/screen.js';
import './set-editor.js';
import './set-list.js';
import './studio.styles.js';

/** `#/studio` lists one's sets, and `#/studio/<id>` edits one. */
@customElement('parlour-studio')
export class StudioScreen extends Screen {
  override render(): TemplateResult {
    const { portal, route } = this;
    return route.path[1]
      ? html`<parlour-set-editor .portal=${portal} .route=${route}></parlour-set-editor>`
      : html`<parlour-set-list .portal=${portal}></parlour-set-list>`;
  }
}
