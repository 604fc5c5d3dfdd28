import type { Estimate } from '../../src/main/evaluation/intervals';
import { percent, summarise } from '../../src/main/evaluation/summary';
import { type SetupName, setupLabels } from './contender';
import { type Comparison, type Round, resultsOf, simpleOnes } from './results';

const [LEFT, PANEL, BAR, ROW, MARGIN] = [170, 250, 180, 24, 16];
const [INK, ACCENT, GREY] = ['#1f2430', '#4f5bd5', '#b4bac6'];

interface Panel {
  title: string;
  of(rounds: Round[], setup: SetupName): Estimate;
  show(value: number): string;
  /** The value of a full bar; without it, the highest. */
  full?: number;
}

const panels: Panel[] = [
  { title: 'Right answers', of: (rounds, setup) => summarise(resultsOf(rounds, setup)).right, show: percent, full: 1 },
  {
    title: 'Wrong with no warning',
    of: (rounds, setup) => summarise(resultsOf(rounds, setup)).wrongUnwarned,
    show: percent,
    full: 1,
  },
  {
    title: 'Median time, simple questions',
    of: (rounds, setup) => summarise(resultsOf(simpleOnes(rounds), setup)).totalMs,
    show: (ms) => `${(ms / 1000).toFixed(1)} s`,
  },
];

const label = (x: number, y: number, words: string, weight = 400) =>
  `<text x="${x}" y="${y}" font-weight="${weight}">${words.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</text>`;

function bars({ of, show, full }: Panel, { setups, rounds }: Comparison, left: number, top: number): string[] {
  const estimates = setups.map((setup) => of(rounds, setup));
  const scale = BAR / (full ?? Math.max(1, ...estimates.map((estimate) => estimate?.high ?? 0)));
  const x = (value: number) => Math.round(left + scale * value);
  return estimates.flatMap((estimate, row) => {
    if (!estimate) return [];
    const y = top + row * ROW;
    const fill = setups[row] === 'briefdesk' ? ACCENT : GREY;
    return [
      `<rect x="${left}" y="${y - 12}" width="${x(estimate.value) - left}" height="16" rx="2" fill="${fill}"/>`,
      `<path d="M${x(estimate.low)} ${y - 7}v6m0 -3H${x(estimate.high)}m0 -3v6" stroke="${INK}" fill="none"/>`,
      label(x(estimate.high) + 6, y, show(estimate.value)),
    ];
  });
}

/** Bars with their 95% intervals, one band for each comparison. */
export function chart(comparisons: Comparison[]): string {
  const shapes = panels.map(({ title }, at) => label(LEFT + at * PANEL, 28, title, 600));
  let top = 60;
  for (const comparison of comparisons) {
    const setups = comparison.setups.filter((setup) => setup !== 'quotation');
    shapes.push(
      label(MARGIN, top, comparison.title, 600),
      ...setups.map((setup, row) =>
        label(MARGIN, top + (row + 1) * ROW, `${setupLabels[setup]} (${resultsOf(comparison.rounds, setup).length})`),
      ),
      ...panels.flatMap((panel, at) => bars(panel, { ...comparison, setups }, LEFT + at * PANEL, top + ROW)),
    );
    top += (setups.length + 1) * ROW + MARGIN;
  }
  const size = `width="${LEFT + panels.length * PANEL + MARGIN}" height="${top - MARGIN}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} role="img" font-family="system-ui, sans-serif" font-size="13" fill="${INK}">`,
    '<title>Right answers, unwarned wrong answers and time for each set-up (and its count of questions), with 95% intervals</title>',
    `<rect ${size} fill="#fff"/>`,
    ...shapes,
    '</svg>\n',
  ].join('\n');
}
