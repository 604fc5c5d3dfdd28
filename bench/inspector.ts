import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ensureDisplay } from '../scripts/electron-runtime.js';
import { openNodeDesk } from '../src/main/cli/session';
import { windowOn } from './window/open';
import { compare } from './window/report';
import { steadyModel } from './window/steady-model';

const LONG_FRAME_MS = 50;
const SEARCHES = [
  'points',
  'age limit',
  'English',
  'nomination',
  'charge',
  'partner',
  'regional',
  'sponsor',
  'salary',
  'refund',
];
const TURNS = {
  'One step': { text: 'How many points does the 189 visa need?', intent: 'SIMPLE_QUERY' },
  'Ten rounds': { text: 'Compare the 189 and the 190 for me.', intent: 'DEEP_CONSULTATION' },
} as const;

async function seed(folder: string): Promise<void> {
  const {
    url: ollamaHost,
    ref: model,
    close,
  } = await steadyModel('The 189 visa needs at least 65 points [1].', SEARCHES);
  const desk = openNodeDesk(folder);
  await desk.settings.update({ firstRunDone: true, language: 'en', saveExperience: false, ollamaHost, model });
  await desk.library.loadSample();
  for (const [title, question] of Object.entries(TURNS).toReversed()) {
    const { id } = await desk.conversations.create({ clientId: null });
    const { steps } = await desk.conversations.ask({ conversationId: id, ...question });
    await desk.conversations.update({ id, title });
    console.log(`${title}: ${steps.length} steps, ${steps.filter(({ kind }) => kind === 'tool').length} of them tools`);
  }
  await desk.close();
  close();
}

const gaps: number[] = [];

/** From the click to the frame after the one that holds the trace. */
async function open(page: Page, title: keyof typeof TURNS): Promise<number> {
  await page.getByRole('button', { name: title, exact: true }).click();
  await page.getByRole('heading', { name: TURNS[title].text }).waitFor();
  const { ms, frames } = await page.getByTitle('Opens the inspector').evaluate(async (line: HTMLElement) => {
    await new Promise((settled) => setTimeout(settled, 200));
    const times = [await new Promise(requestAnimationFrame)];
    const began = performance.now();
    line.click();
    do times.push(await new Promise(requestAnimationFrame));
    while (!document.querySelector('[data-step]'));
    times.push(await new Promise(requestAnimationFrame));
    const ms = performance.now() - began;
    for (let more = 0; more < 20; more++) {
      document.querySelector('aside [role="tabpanel"]')?.scrollBy(0, 80);
      times.push(await new Promise(requestAnimationFrame));
    }
    return { ms, frames: times.slice(1).map((time, at) => time - (times[at] ?? time)) };
  });
  if (title === 'Ten rounds') gaps.push(...frames);
  await page.getByRole('button', { name: 'Close the inspector' }).click();
  return ms;
}

const stopDisplay = await ensureDisplay();
const folder = mkdtempSync(join(tmpdir(), 'briefdesk-bench-'));
await seed(folder);
const electron = await windowOn(folder);
try {
  const page = await electron.firstWindow();
  await compare(
    'Opening the inspector',
    { rounds: 11, target: 2 },
    ['one step', () => open(page, 'One step')],
    ['ten rounds', () => open(page, 'Ten rounds')],
  );
  const long = gaps.filter((gap) => gap > LONG_FRAME_MS + 1).length;
  console.log(
    `Opening and scrolling ten rounds: ${long} of ${gaps.length} frames over ${LONG_FRAME_MS} ms; worst ${Math.round(Math.max(...gaps))} ms`,
  );
} finally {
  await electron.close();
  stopDisplay();
  rmSync(folder, { recursive: true, force: true });
}
