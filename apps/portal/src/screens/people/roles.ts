import { ROLES } from '#protocol';
import type { Store } from '#store';
import { t } from '../../state/language.js';

/** The roles to choose from. There are teachers only where there are classes. */
export const rolesOf = ({ classes }: Store): [role: string, label: string][] =>
  Object.entries(ROLES)
    .filter(([role]) => classes || role !== 'teacher')
    .map(([role, name]) => [role, t(name)]);
