import { z } from 'zod';
import { type Evaluation, evaluate } from '../../evaluation/evaluate';
import { type Estimate, withInterval } from '../../evaluation/intervals';
import { readQuestions } from '../../evaluation/question-file';
import { percent, summaryRows } from '../../evaluation/summary';
import { defineCommand } from '../command';

const LABEL_WIDTH = 42;
const MISSES_SHOWN = 20;

const line = (label: string, estimate: Estimate, show: (value: number) => string) =>
  estimate ? [`${label.padEnd(LABEL_WIDTH)}${withInterval(estimate, show)}, n = ${estimate.count}`] : [];
const excerpt = (text: string) => text.replace(/\s+/g, ' ').replace(/^(.{120}).+/u, '$1…');

function print({ model, questions, summary, kinds, results }: Evaluation): string {
  const misses = results.filter(({ answerable, verdict }) => verdict !== (answerable ? 'right' : 'declined'));
  return [
    [`${results.length} of ${questions} questions, model ${model ?? 'none'}. Intervals are 95%.`],
    summaryRows.flatMap(([figure, label, show]) => line(label, summary[figure], show)),
    kinds.flatMap(({ kind, summary: { right, declinedUnanswerable } }) =>
      line(`${kind}: ${right ? 'right' : 'declined'}`, right ?? declinedUnanswerable, percent),
    ),
    misses
      .slice(0, MISSES_SHOWN)
      .map(({ verdict, question, text, fault }) => `${verdict}: ${excerpt(question)}\n  ${excerpt(fault ?? text)}`),
    misses.length > MISSES_SHOWN ? [`${misses.length - MISSES_SHOWN} more were missed: --json lists every reply.`] : [],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

const evaluation = defineCommand({
  usage: 'eval [file]',
  description: 'run a set of questions (JSON Lines or CSV) and report how the answers did; stores nothing',
  input: z.object({ file: z.string('give a file of questions').min(1) }),
  parse: ([file]) => ({ file }),
  async run({ file }, session) {
    const questions = await readQuestions(file);
    const clientId = await session.clientId();
    const status = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
    return evaluate(questions, {
      ask: ({ text, history }) => session.desk().intents.rehearse({ text, history, clientId }),
      signal: session.signal,
      onProgress: (done) => status(`${done} of ${questions.length}`),
    }).finally(() => status(''));
  },
  print,
  failure: ({ questions, results }) =>
    results.findLast(({ fault }) => fault)?.fault ??
    (results.length < questions ? 'Stopped before the last question.' : undefined),
});

export const evalCommands = [evaluation];
