import type { Plugin } from '#host';
import type { Manifest } from '#protocol';
import type { Content } from 'parlour/core';
import { games } from '../../state/language.js';

/** A game's manifest as its maker wrote it. Columns are matched to these labels, on a server too, and never to their translations. */
export const sourceManifest = ({ manifest }: Plugin): Manifest =>
  games.get(manifest.id)?.manifest ?? manifest;

/** For a game that takes a set. */
export const contentOf = (plugin: Plugin): Content => sourceManifest(plugin).content!;
