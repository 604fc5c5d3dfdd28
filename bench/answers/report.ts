import { createHash } from 'node:crypto';
import { sum } from '../../src/main/evaluation/attempt';
import { type Estimate, medianOf, withInterval } from '../../src/main/evaluation/intervals';
import { percent, type Summary, summarise, summaryRows } from '../../src/main/evaluation/summary';
import { type SetupName, setupLabels } from './contender';
import { type Comparison, pairedWith, type Round, resultsOf, simpleOnes } from './results';

const RESAMPLES = 1000;

/** A paired bootstrap over questions. The draws come from a hash, so the same results give the same interval. */
function resampled(rounds: Round[], statistic: (rounds: Round[]) => number): Estimate {
  const value = statistic(rounds);
  if (!Number.isFinite(value)) return null;
  const values = Array.from({ length: RESAMPLES }, (_, draw) => {
    const bytes = createHash('shake256', { outputLength: 4 * rounds.length })
      .update(String(draw))
      .digest();
    return statistic(rounds.flatMap((_, at) => rounds[bytes.readUInt32LE(4 * at) % rounds.length] ?? []));
  })
    .filter((drawn) => !Number.isNaN(drawn))
    .sort((a, b) => a - b);
  const at = (share: number) => values[Math.floor(share * values.length)] ?? value;
  return { value, low: at(0.025), high: at(0.975), count: rounds.length };
}

const summaryOf = (rounds: Round[], setup: SetupName) => summarise(resultsOf(rounds, setup));
const figure = (rounds: Round[], setup: SetupName, name: keyof Summary) => summaryOf(rounds, setup)[name]?.value ?? NaN;
const ratio = (name: keyof Summary, baseline: SetupName) => (rounds: Round[]) =>
  figure(rounds, 'briefdesk', name) / figure(rounds, baseline, name);

const times = (value: number) => `${value.toFixed(2)}×`;
const points = (value: number) => `${value > 0 ? '+' : ''}${Math.round(100 * value)}`;
const finePercent = (share: number) => `${(100 * share).toFixed(1)}%`;

function targetRows(rounds: Round[]): string[][] {
  const [withPlain, withBare] = [pairedWith('plain', rounds), pairedWith('bare', rounds)];
  const own = summaryOf(rounds, 'briefdesk');
  const lead = (drawn: Round[]) => figure(drawn, 'briefdesk', 'right') - figure(drawn, 'plain', 'right');
  const modelled = resultsOf(rounds, 'briefdesk').filter(({ modelMs }) => modelMs > 0);
  const ownTime = medianOf(modelled.map(({ totalMs, modelMs, gateMs = 0 }) => 1 - (modelMs + gateMs) / totalMs));
  const checking = medianOf(modelled.map(({ totalMs, gateMs = 0 }) => gateMs / (totalMs - gateMs)));
  const others = withPlain.filter((round) => simpleOnes([round]).length === 0);
  const rows: [string, string, Estimate, (value: number) => string][] = [
    [
      'Median time, simple questions, to plain retrieval',
      '≤ 0.33×',
      resampled(simpleOnes(withPlain), ratio('totalMs', 'plain')),
      times,
    ],
    ['Median time, other questions, to plain retrieval', '≤ 1×', resampled(others, ratio('totalMs', 'plain')), times],
    [
      'Median time, simple questions, to the bare loop',
      '≤ 0.33×',
      resampled(simpleOnes(withBare), ratio('totalMs', 'bare')),
      times,
    ],
    [
      'Right answers, points above plain retrieval',
      '≥ +10 on a practice, else ≥ 0',
      resampled(withPlain, lead),
      points,
    ],
    [
      'Wrong with no warning, to plain retrieval',
      '≤ 0.25×',
      resampled(withPlain, ratio('wrongUnwarned', 'plain')),
      times,
    ],
    ['Unanswerable questions declined', '≥ 80%', own.declinedUnanswerable, percent],
    ['Answerable questions declined', '≤ 10%', own.declinedAnswerable, percent],
    ['Median own share of a turn that calls the model, less checking', '≤ 5%', ownTime, finePercent],
    ['Median time that checking adds to such a turn', '≤ 15%', checking, finePercent],
    ['With no model, the quotation holds the answer', '≥ 80%', summaryOf(rounds, 'quotation').right, percent],
  ];
  return rows.map(([measure, target, estimate, show]) => [measure, target, withInterval(estimate, show)]);
}

const table = (header: string[], rows: string[][]) =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

export function report({ title, setups, rounds }: Comparison): string {
  const summaries = setups.map((setup) => summaryOf(rounds, setup));
  const figures = summaryRows.map(([name, label, show]) => [
    label,
    ...summaries.map((summary) => withInterval(summary[name], show)),
  ]);
  const asked = ['Questions', ...setups.map((setup) => String(resultsOf(rounds, setup).length))];
  const bare = resultsOf(rounds, 'bare');
  const searched = sum(bare.map(({ searches }) => Number(Boolean(searches))));
  return [
    `## ${title}, with 95% intervals`,
    table(['Figure', ...setups.map((setup) => setupLabels[setup])], [asked, ...figures]),
    ...(setups.includes('bare') ? [`The bare loop searched for ${searched} of its ${bare.length} questions.`] : []),
    table(['Briefdesk’s measure', 'Target', 'Measured'], targetRows(rounds)),
  ].join('\n\n');
}
