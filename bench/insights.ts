import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { intentTypeSchema } from '@shared/intent';
import type { Turn } from '@shared/turn';
import { overviewOf } from '../src/main/learning/insights/overview';
import { findTraces } from '../src/main/learning/insights/traces';
import { layoutOf } from '../src/main/platform/folders';
import { conversationsIn } from '../src/main/store/conversations';
import { openStore } from '../src/main/store/open';
import { turnRow, turnsIn } from '../src/main/store/turns';

const TURNS = 10_000;
const YEAR_MS = 365 * 86_400_000;
const ROUNDS = 5;

function madeUpTurn(conversationId: string, place: number): Turn {
  const type = intentTypeSchema.options[place % 6] ?? 'CHAT';
  const text = 'The fee is $4,640. '.repeat(10);
  const checks = [{ name: 'tone', status: place % 9 ? 'pass' : 'warn', detail: { en: '', zh: '' } } as const];
  const unexplained = { entities: {}, recommendedTools: [], reasons: [], nearest: [], confidence: 1 };
  return {
    id: randomUUID(),
    conversationId,
    askedAt: Date.now() - Math.round((YEAR_MS * (TURNS - place)) / TURNS),
    question: `What does visa number ${place % 3000} cost?`,
    model: 'none',
    intent: { type, maxResponseLength: 300, needsTools: false, isFollowUp: false, ...unexplained },
    steps: [
      { kind: 'search', startMs: 0, ms: 20 },
      { kind: 'model', startMs: 20, ms: place % 5000, input: 'A prompt and its sources. '.repeat(250) },
      { kind: 'tool', name: place % 7 ? 'read_document' : 'calculate', startMs: 5020, ms: 2 },
    ],
    text,
    reply: {
      voice: 'model',
      draft: `Sure! ${text}`,
      gate: { text, checks, edits: [], figures: [], length: 68, budget: 300, lists: [] },
    },
    ending: {
      outcome: place % 11 ? 'answered' : 'not-found',
      cut: false,
      timings: { firstTextMs: 500, totalMs: 5022 },
    },
    ...{ images: [], sources: [], figures: [], proposals: [] },
  };
}

const folder = mkdtempSync(join(tmpdir(), 'briefdesk-bench-'));
const database = openStore({ layout: layoutOf(folder) });
try {
  const [conversations, turns] = [conversationsIn(database), turnsIn(database)];
  database.transaction(() => {
    for (let first = 0; first < TURNS; first += 5) {
      const { id } = conversations.create(null);
      for (let place = first; place < first + 5; place++) turns.add(madeUpTurn(id, place));
    }
  });

  const cases = Object.entries({
    'Baseline: reading every stored turn': () => database.all(turnRow, 'SELECT record FROM turns'),
    'Charts, 30 days': () => overviewOf(database, 30),
    'Charts, all time': () => overviewOf(database, null),
    'Traces by tool and warning': () =>
      findTraces(database, { tool: 'calculate', warning: 'any', offset: 0, limit: 25 }),
    'Traces, slowest first': () => findTraces(database, { step: 'model', offset: 0, limit: 25 }),
  }).map(([name, run]) => ({ name, run, times: [] as number[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { run, times } of cases) {
      const start = performance.now();
      run();
      times.push(performance.now() - start);
    }
  }

  const medians = cases.map(({ name, times }) => ({ name, ms: times.toSorted((a, b) => a - b)[ROUNDS >> 1] ?? 0 }));
  console.log(`| ${TURNS} turns over a year | Median | Against the baseline |\n|---|---|---|`);
  for (const { name, ms } of medians)
    console.log(`| ${name} | ${ms.toFixed(0)} ms | ${(ms / (medians[0]?.ms ?? ms)).toFixed(3)}× |`);
} finally {
  database.close();
  rmSync(folder, { recursive: true, force: true });
}
