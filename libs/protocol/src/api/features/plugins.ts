import * as v from 'valibot';
import { LARGEST_PLUGIN } from '../../plugins/manifest.js';
import { ADMINS, ANYONE } from '../access.js';
import type { Routes } from '../route.js';
import * as s from '../schemas.js';

export const plugins = {
  'GET /plugins': {
    about: 'Lists the installed plugins. Only an admin is told their sources.',
    access: ANYONE,
    answer: v.array(s.plugin),
    rate: 12_000,
  },
  'PUT /plugins/:pluginId': {
    about: 'Installs or replaces a plugin whose files have been uploaded.',
    access: ADMINS,
    body: v.object({ manifest: v.unknown(), source: v.pipe(s.typed, v.maxLength(2000)) }),
    size: 1_100_000,
  },
  'PATCH /plugins/:pluginId': {
    about: 'Puts a plugin on the shelf, or takes it off.',
    access: ADMINS,
    body: v.object({ enabled: v.boolean() }),
  },
  'DELETE /plugins/:pluginId': {
    about: 'Removes a plugin. With `scores=delete`, its scores, settings and saved games go too.',
    access: ADMINS,
    query: v.object({ scores: v.optional(v.picklist(['keep', 'delete']), 'keep') }),
  },
  'POST /plugin-files': {
    about: 'Uploads a file for a plugin, which its manifest then names by its hash.',
    access: ADMINS,
    body: 'bytes',
    answer: v.object({ hash: s.text }),
    size: LARGEST_PLUGIN,
    rate: 60_000,
  },
  'GET /plugins/:pluginId/file': {
    about: 'Gives one of a plugin’s files, as a download.',
    access: ANYONE,
    query: v.object({ path: s.text }),
    answer: 'bytes',
    rate: 120_000,
  },
} satisfies Routes;
