import { compileRules } from '../src/main/agent/gate/context';
import type { ActivePhrase } from '../src/main/agent/gate/filler/matcher';
import { type GateContext, runGate, streamGate } from '../src/main/agent/gate/gate';
import { readBuiltInLists } from '../src/main/phrases/built-in';

const OWN_PHRASES = 1000;
const ROUNDS = 1000;
const LENGTHS = [1000, 10_000, 100_000];

const builtIn = readBuiltInLists().flatMap(({ rules }) =>
  [...rules].map(([id, rule]) => ({ ...rule, id, own: false })),
);
// They begin with common words and hold wildcards, which is the most work that a phrase can ask of the matcher.
const own = Array.from({ length: OWN_PHRASES }, (_, n): ActivePhrase => {
  const text = [`the * of rule ${n}`, `申请*第${n}款`, `as we said in letter ${n}`, `如前文第${n}段所述`][n % 4] ?? '';
  return { id: text, text, language: n % 2 ? 'zh-Hans' : 'en', scope: 'clause', place: 'anywhere', own: true };
});
const rules = compileRules({ phrases: [...builtIn, ...own] });

const rows = [186, 189, 190, 491, 494].map((visa, n) => `Visa: ${visa} | Charge: $${4200 + 35 * n} | Months: ${6 + n}`);
const sources = [
  { number: 1, text: `Charges\n${rows.join('\n')}` },
  {
    number: 2,
    text: 'Reviews\nA review must be lodged within 21 days. The fee is $3,400, and half is refunded on a win.',
  },
  { number: 3, text: '技术移民 › 打分\n最低分数为65分。25至32岁得30分，33至39岁得25分。自2026年7月1日起施行。' },
];

const english = (n: number) =>
  `Great question! The 190 costs $4,270 and takes 8 months [1]. It's worth noting that file ${n} needs a police check. ` +
  `Keep a copy of each payslip for employer ${n}. However, a review must be lodged within 21 days [2]. Hope this helps!\n`;
const chinese = (n: number) =>
  `感谢您的咨询！根据我的了解，申请至少需要65分[3]。第${n}位客户33岁，可得25分。` +
  `第${n}份材料通常由顾问先行整理。但2026年7月1日之前递交的除外。如有其他问题，欢迎继续咨询。\n`;

function contextFor(draft: string, budget: number): GateContext {
  const question = draft.startsWith('感')
    ? '最低要多少分，年龄能得几分？'
    : 'What does the 190 cost, and how long does it take?';
  return { question, intent: 'SIMPLE_QUERY', budget, sources, rules };
}

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const percentile = (times: number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.floor(share * times.length)] ?? 0;

function benchReplies(): void {
  const times = Array.from({ length: ROUNDS + 200 }, (_, n) => {
    const draft = Array.from({ length: 1 + (n % 3) }, (_, part) => (n % 2 ? chinese : english)(n + part)).join('');
    return [1, 2, 3].map(() => timed(() => runGate(draft, contextFor(draft, n % 5 ? 300 : 150))));
  }).slice(200);
  const summary = (some: number[]) =>
    `median ${percentile(some, 0.5).toFixed(2)} ms, p95 ${percentile(some, 0.95).toFixed(2)} ms`;
  console.log(`${ROUNDS} replies, ${builtIn.length} built-in phrases and ${OWN_PHRASES} more, three sources:`);
  console.log(`first run of each: ${summary(times.map(([first = 0]) => first))} (target: p95 under 5 ms)`);
  console.log(`best of three, which discounts other programs: ${summary(times.map((runs) => Math.min(...runs)))}\n`);
}

function stream(draft: string, context: GateContext): void {
  const gate = streamGate(context);
  for (let at = 0; at < draft.length; at += 4) gate.push(draft.slice(at, at + 4));
}

const shapes: [name: string, part: (n: number) => string, budget: number, run: typeof stream][] = [
  ['English, trimmed', english, 800, runGate],
  ['English, all kept', english, Infinity, runGate],
  ['Chinese, all kept', chinese, Infinity, runGate],
  ['One endless sentence', (n) => `the fee of $${n} and `, 800, runGate],
  ['Unclosed marks', () => '“([*`<a.', 800, runGate],
  ['Streamed', english, 800, stream],
];

function benchLengths(): void {
  const table = shapes.map(([shape, part, budget, run]) => {
    const whole = Array.from({ length: 15_000 }, (_, n) => part(n)).join('');
    const drafts = LENGTHS.map((length) => whole.slice(0, length));
    // Interleaved, and the best of three, so that a busy machine weighs on every length alike.
    const rounds = [1, 2, 3].map(() => drafts.map((draft) => timed(() => run(draft, contextFor(draft, budget)))));
    const best = LENGTHS.map((_, at) => Math.min(...rounds.map((round) => round[at] ?? 0)));
    const columns = LENGTHS.map((length, at) => [`ms at ${length}`, Number(best[at]?.toFixed(1))]);
    return {
      shape,
      ...Object.fromEntries(columns),
      'last ratio (10 is linear)': Number(((best[2] ?? 0) / (best[1] ?? 1)).toFixed(1)),
    };
  });
  console.table(table);
}

benchReplies();
benchLengths();
