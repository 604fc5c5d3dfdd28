import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { setUpEmbedder, startLiveModel } from '../scripts/live';
import { openNodeDesk } from '../src/main/cli/session';
import { addDays } from '../src/main/clients/days';
import type { Desk } from '../src/main/desk';
import { findFigures } from '../src/main/text/figures/find';
import type { Turn } from '../src/shared/turn';

// Every figure here is made up.
const SCHEDULE = `# Harbour permit schedule

The berth permit costs $1,340 for the first boat. Each extra boat costs $415.

A card payment carries a surcharge of 1.5% of the amount paid.

A berth refusal may be appealed within 21 days of the date of the refusal letter.`;

const longDate = (day: string) => new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** Each kind of task, with other particulars in each round, so that no lesson can hold the answer. */
const kinds: ((round: number) => { text: string; answer: number })[] = [
  (round) => ({
    text: `Work out the berth permit cost for a first boat and ${round + 2} extra boats.`,
    answer: 1340 + (round + 2) * 415,
  }),
  (round) => ({
    text: `Work out the card surcharge on a payment of $${2600 + 800 * round}.`,
    answer: 39 + 12 * round,
  }),
  (round) => {
    const sent = addDays('2031-03-17', 37 * round);
    return {
      text: `Work out the last day to appeal a berth refusal letter dated ${longDate(sent)}.`,
      answer: Number(addDays(sent, 21).replaceAll('-', '')),
    };
  },
  (round) => ({
    text: `Score the points test for a 190 visa: age ${26 + (round % 7)}, ${round % 2 ? 'superior' : 'proficient'} English, bachelor degree, single.`,
    answer: round % 2 ? 80 : 70,
  }),
];

type Task = ReturnType<(typeof kinds)[number]>;

async function attempt(desk: Desk, { text, answer }: Task) {
  const { id: conversationId } = await desk.conversations.create({ clientId: null });
  const turn = await desk.conversations.ask({ conversationId, text, intent: 'ACTION_NEEDED' });
  const fault = turn.ending?.fault;
  // An empty reply is the model's wrong answer; any other fault spoils the run.
  if (fault && fault.code !== 'empty-reply') throw new Error(fault.wording.en);
  return { turn, right: findFigures(turn.text).some(({ value }) => value === answer) };
}

const toolRounds = ({ steps }: Turn) =>
  steps.filter(({ kind }, at) => kind === 'tool' && steps[at - 1]?.kind === 'model').length;

function summary(runs: Awaited<ReturnType<typeof attempt>>[]) {
  const mean = (measure: (turn: Turn) => number) =>
    Number((runs.reduce((sum, { turn }) => sum + measure(turn), 0) / runs.length).toFixed(2));
  return {
    right: `${runs.filter(({ right }) => right).length} of ${runs.length}`,
    'tool rounds': mean(toolRounds),
    'lesson recalled': runs.filter(({ turn }) => turn.steps.some(({ name, hits }) => name === 'recall' && hits)).length,
    seconds: mean(({ ending }) => (ending?.timings.totalMs ?? 0) / 1000),
  };
}

async function compare(desk: Desk, count: number): Promise<void> {
  await desk.library.addText({ title: 'Harbour permit schedule', text: SCHEDULE, clientId: null });
  // Each kind is done once and rated, as a consultant would, but never corrected.
  for (const kind of kinds.slice(0, count)) {
    const { turn, right } = await attempt(desk, kind(0));
    await desk.learning.rate({ turnId: turn.id, rating: right ? 'good' : 'wrong' });
  }
  const { narratives, episodes, fault } = await desk.experience.summarise();
  if (fault) throw new Error(fault.wording.en);
  console.log(`Learned ${narratives} narratives and ${episodes} episodes.`);

  await desk.settings.update({ saveExperience: false });
  const runs = { on: [] as Parameters<typeof summary>[0], off: [] as Parameters<typeof summary>[0] };
  const tasks = Array.from({ length: count }, (_, round) => kinds.map((kind) => kind(round + 1))).flat();
  for (const [index, task] of tasks.slice(0, count).entries()) {
    const onFirst = (index + Math.floor(index / kinds.length)) % 2 === 0;
    for (const useExperience of [onFirst, !onFirst]) {
      await desk.settings.update({ useExperience });
      runs[useExperience ? 'on' : 'off'].push(await attempt(desk, task));
    }
  }
  console.table({ 'experience on': summary(runs.on), 'experience off': summary(runs.off) });
}

const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { host: text, model: text, count: { ...text, default: '16' } } });
const count = z.coerce.number().int().min(1).max(1_000).parse(values.count);
const named = values.model?.replace(/^ollama:/, '');
if (values.host && !named) throw new Error('--host needs --model, the name of a model that it has.');
const live = named
  ? { host: values.host ?? 'http://127.0.0.1:11434', model: named, stop: async () => {} }
  : await startLiveModel();

const folder = mkdtempSync(join(tmpdir(), 'briefdesk-bench-'));
const desk = openNodeDesk(folder, { model: `ollama:${live.model}` });
try {
  setUpEmbedder();
  console.log(`Model: ${live.model}`);
  await desk.settings.update({ ollamaHost: live.host });
  await compare(desk, count);
} finally {
  await desk.close();
  await live.stop();
  rmSync(folder, { recursive: true, force: true });
}
