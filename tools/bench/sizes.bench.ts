import type { Site } from '../e2e/support/site.js';
import { sizeFigure, type Figure } from './figure.js';
import { BUDGETS } from './sizes.js';

export default async function* (site: Site): AsyncIterable<Figure> {
  for (const { what, kilobytes, measure } of BUDGETS)
    yield sizeFigure(`${what}, gzip`, await measure(site), kilobytes);
}
