import type { Score } from '#protocol';
import { html, svg, type TemplateResult } from 'lit';
import { scoreText } from '../../parts/wording.js';
import { t } from '../../state/language.js';

const [WIDTH, HEIGHT, MARGIN] = [400, 130, 12];

/** A line through scores given oldest first, drawn so that better is always higher. */
export function historyChart(scores: Score[]): TemplateResult {
  const values = scores.map(({ score }) => score);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [worst, best] = scores[0].order === 'high' ? [least, most] : [most, least];
  const written = (score: number): string => scoreText({ ...scores[0], score });
  const points = values.map((value, index) => [
    MARGIN + (index / (values.length - 1)) * (WIDTH - 2 * MARGIN),
    MARGIN + (best === worst ? 0.5 : (value - best) / (worst - best)) * (HEIGHT - 2 * MARGIN),
  ]);
  const line = points.map((point) => point.join()).join(' ');
  const summary = t(
    'Your last {count, plural, one {# game} other {# games}}, from {firstScore} to {lastScore}.',
    { count: values.length, firstScore: written(values[0]), lastScore: written(values.at(-1)!) },
  );
  return html`<figure class="chart">
    <span>${written(best)}</span>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${summary}>
      <polygon points="${MARGIN},${HEIGHT} ${line} ${WIDTH - MARGIN},${HEIGHT}"></polygon>
      <polyline points=${line}></polyline>
      ${points.map(([x, y], index) => svg`<circle class=${scores[index].ranked ? 'ranked' : ''} cx=${x} cy=${y} r="3.5"><title>${written(values[index])}</title></circle>`)}
    </svg>
    <span>${written(worst)}</span>
  </figure>`;
}
