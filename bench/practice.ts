// Due, Clients and search in the real window, with 600 clients and 6,000 deadlines against a tenth of that.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ensureDisplay } from '../scripts/electron-runtime.js';
import { openNodeDesk } from '../src/main/cli/session';
import { addDays, today } from '../src/main/clients/days';
import { windowOn } from './window/open';
import { compare } from './window/report';

const DEADLINES_A_CLIENT = 10;
const scratch = mkdtempSync(join(tmpdir(), 'briefdesk-bench-'));

async function windowWith(clients: number) {
  const folder = join(scratch, String(clients));
  const desk = openNodeDesk(folder);
  await desk.settings.update({ firstRunDone: true, language: 'en' });
  for (let number = 0; number < clients; number++) {
    const { id: clientId } = await desk.clients.add({ name: `Sample Client ${number}` });
    for (let step = 0; step < DEADLINES_A_CLIENT; step++) {
      const date = addDays(today(), ((number * 7 + step * 37) % 365) - 10);
      await desk.clients.save({ clientId, write: { kind: 'deadline', title: `Step ${step}`, date } });
    }
  }
  await desk.close();
  return windowOn(folder);
}

/** The time from `act` until a client's name is in `within`. Each starts from a fresh page, so nothing is cached. */
async function timeToClients(page: Page, within: string, act: () => Promise<void>): Promise<number> {
  await page.reload();
  await page.getByRole('navigation').getByText('Sample Client').first().waitFor();
  const began = performance.now();
  await act();
  await page.waitForFunction(
    (selector) => document.querySelector(selector)?.textContent?.includes('Sample Client'),
    within,
  );
  return performance.now() - began;
}

const press = (page: Page, name: RegExp) => page.getByRole('navigation').getByRole('button', { name }).first().click();
const screens: Record<string, (page: Page) => Promise<number>> = {
  Due: (page) => timeToClients(page, 'main', () => press(page, /^Due/)),
  Clients: (page) => timeToClients(page, 'main', () => press(page, /^Clients/)),
  Search: (page) =>
    timeToClients(page, '[role="option"]', async () => {
      await press(page, /^Search/);
      await page.getByRole('combobox').fill('client 17 sample');
    }),
};

const stopDisplay = await ensureDisplay();
const [few, many] = [await windowWith(60), await windowWith(600)];
try {
  for (const [name, open] of Object.entries(screens)) {
    const timeIn = async (app: typeof few) => {
      const page = await app.firstWindow();
      await page.keyboard.press('Escape');
      await press(page, /^New conversation/);
      return open(page);
    };
    await compare(
      name,
      { rounds: 5, target: 2 },
      ['60 clients', () => timeIn(few)],
      ['600 clients', () => timeIn(many)],
    );
  }
} finally {
  await Promise.all([few.close(), many.close()]);
  stopDisplay();
  rmSync(scratch, { recursive: true, force: true });
}
