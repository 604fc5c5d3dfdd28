import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { openNodeDesk } from '../../src/main/cli/session';
import { layoutOf } from '../../src/main/platform/folders';
import { connect } from '../../src/main/store/database';
import { turnsIn } from '../../src/main/store/turns';
import { windowOn } from './open';
import { compare, quantile } from './report';
import { steadyModel } from './steady-model';

const SIZES = [10, 1000];
const LONG_FRAME_MS = 50;
const QUESTION = 'How many points does the 189 visa need?';
const REPLY =
  'The 189 visa needs **at least 65 points** [1]. Reaching that mark does not mean an invitation [1]. ' +
  'The score that is invited differs by occupation [1].\n\n- Check the skills assessment.\n- Check the English test.\n' +
  '- Lodge the expression of interest.\n\nA state nomination is another way in.';

/** One real turn, with its trace and prompt, copied until each conversation has its size. */
async function seed(folder: string, ollamaHost: string, model: string): Promise<void> {
  const desk = openNodeDesk(folder);
  await desk.settings.update({ firstRunDone: true, language: 'en', saveExperience: false, ollamaHost, model });
  await desk.library.loadSample();
  const database = connect(layoutOf(folder).database);
  for (const size of SIZES) {
    const { id } = await desk.conversations.create({ clientId: null });
    const turn = await desk.conversations.ask({ conversationId: id, text: QUESTION });
    database.transaction(() => {
      for (let number = 2; number <= size; number++)
        turnsIn(database).add({ ...turn, id: randomUUID(), question: `Question ${number} of ${size}` });
    });
    await desk.conversations.update({ id, title: `${size} turns` });
  }
  database.close();
  await desk.close();
}

/** From the click to the frame that shows the last turn. */
async function open(page: Page, size: number): Promise<number> {
  await page.getByRole('navigation').getByRole('button', { name: 'New conversation' }).click();
  await page.getByText('What do you need to know?').waitFor();
  return page.getByRole('button', { name: `${size} turns`, exact: true }).evaluate(async (link: HTMLElement, size) => {
    const began = performance.now();
    link.click();
    for (let shown = false; !shown; ) {
      await new Promise(requestAnimationFrame);
      const last = [...document.querySelectorAll('article')].find((turn) =>
        turn.textContent.includes(`${size} of ${size}`),
      );
      shown = Boolean(
        last?.checkVisibility({ visibilityProperty: true }) && last.getBoundingClientRect().top < innerHeight,
      );
    }
    return performance.now() - began;
  }, size);
}

/** The gaps between frames, while scrolling up by `pixels` in each or until a streaming reply has ended. */
function frames(page: Page, pixels: number): Promise<number[]> {
  return page.evaluate(async (pixels) => {
    const gaps: number[] = [];
    let last = await new Promise(requestAnimationFrame);
    while (pixels ? gaps.length < 600 : document.querySelector('[aria-busy="true"]')) {
      document.querySelector('article')?.closest('section')?.scrollBy(0, -pixels);
      const now = await new Promise(requestAnimationFrame);
      gaps.push(now - last);
      last = now;
    }
    return gaps;
  }, pixels);
}

function reportFrames(title: string, gaps: number[]): void {
  const long = gaps.filter((gap) => gap > LONG_FRAME_MS + 1).length;
  const [p95, worst] = [0.95, 1].map((share) => Math.round(quantile(gaps, share)));
  console.log(`${title}: ${long} of ${gaps.length} frames over ${LONG_FRAME_MS} ms; p95 ${p95} ms, worst ${worst} ms`);
}

export async function measureLongConversation(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'briefdesk-bench-'));
  const ollama = await steadyModel(REPLY);
  await seed(folder, ollama.url, ollama.ref);
  const electron = await windowOn(folder);
  try {
    const page = await electron.firstWindow();
    await compare(
      'Opening a conversation',
      { rounds: 11, target: 2 },
      ['10 turns', () => open(page, 10)],
      ['1,000 turns', () => open(page, 1000)],
    );
    reportFrames('Scrolling back through 1,000 turns, 60 px a frame', await frames(page, 60));
    for (const size of SIZES) {
      await open(page, size);
      await page.getByRole('textbox').fill(QUESTION);
      await page.keyboard.press('Enter');
      await page.locator('[aria-busy="true"]').waitFor();
      reportFrames(`Streaming after ${size.toLocaleString('en')} turns`, await frames(page, 0));
    }
  } finally {
    await electron.close();
    ollama.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
