import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it, onTestFinished, vi } from 'vitest';
import { copiesIn, copyPath } from '../../../src/main/backup/copies';
import { migrations } from '../../../src/main/store/migrations';
import { openStore } from '../../../src/main/store/open';
import { placeAside } from '../../../src/main/store/set-aside';
import { testParts } from '../../support/desk';

const DAY_MS = 24 * 60 * 60 * 1000;

function fakeTime(toFake = ['Date']) {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => vi.useRealTimers());
}

async function dailies(backups, days) {
  for (let day = 0; day < days; day++) {
    vi.setSystemTime(Date.now() + DAY_MS);
    await backups.writeDaily();
  }
}

/** The files that hold `text`, looking inside compressed backups too. The live store is left unread. */
function holding(folder, text) {
  return readdirSync(folder, { recursive: true }).filter((name) => {
    if (name.startsWith('briefdesk.db') || !statSync(join(folder, name)).isFile()) return false;
    const bytes = readFileSync(join(folder, name));
    const start = name.endsWith('.briefdesk') ? bytes.indexOf('}\n') : -1;
    return (start < 0 ? bytes : gunzipSync(bytes.subarray(start + 2, -32))).includes(text);
  });
}

it('backs up once a day while the window is open, unless told not to', async () => {
  const { backups, layout, settings } = testParts();
  fakeTime(['Date', 'setTimeout', 'setInterval']);
  vi.setSystemTime(new Date(2031, 4, 5, 9));
  backups.start();
  // An erasure queues behind any backup under way.
  const after = async (ms) => {
    vi.advanceTimersByTime(ms);
    await backups.eraseFromCopies(() => {});
    return copiesIn(layout).length;
  };
  expect(await after(60_000)).toBe(1);
  expect(await after(DAY_MS / 4)).toBe(1);
  expect(await after(DAY_MS / 2)).toBe(2);
  settings.update({ dailyBackups: false });
  expect(await after(DAY_MS)).toBe(2);
});

it('keeps the last seven, and the last from before the store was found damaged', async () => {
  const { backups, layout } = testParts();
  fakeTime();
  await dailies(backups, 2);
  const [lastGood] = copiesIn(layout);
  vi.setSystemTime(Date.now() + 1000);
  writeFileSync(placeAside(layout, layout.database), 'damaged');
  await dailies(backups, 8);
  expect(copiesIn(layout).slice(7)).toEqual([lastGood]);
});

it('does not let a run of backups today push out the week’s', async () => {
  const { backups, layout } = testParts();
  fakeTime();
  vi.setSystemTime(new Date(2031, 4, 5, 9));
  await dailies(backups, 3);
  for (let minute = 0; minute < 8; minute++) {
    vi.setSystemTime(Date.now() + 60_000);
    await backups.writeDaily();
  }
  expect(copiesIn(layout).map(({ madeAt }) => new Date(madeAt).getDate())).toEqual([8, 8, 7, 6]);
});

it('erases a client from every copy in the folder, and leaves the others restorable', async () => {
  const { backups, layout, database, notices } = testParts();
  database.exec("INSERT INTO clients (id, name) VALUES ('gone', 'Zelkova'), ('kept', 'Quince')");
  const daily = await backups.writeDaily();
  await backups.restore(daily, async () => {});
  openStore({ layout }, [...migrations, 'SELECT 1']).close();
  database.exec(`PRAGMA user_version = ${migrations.length}`);
  const settingsAside = placeAside(layout, layout.settings);
  mkdirSync(join(layout.backups, 'work'));
  writeFileSync(settingsAside, '{');
  for (const leftOver of [
    placeAside(layout, layout.database),
    copyPath(layout, 'daily', 1000),
    join(layout.backups, 'work', 'snapshot.db'),
    `${daily.path}.1234.part`,
  ])
    writeFileSync(leftOver, 'Zelkova');
  expect(holding(layout.root, 'Zelkova')).toHaveLength(7);

  await backups.eraseFromCopies((copy) => copy.run("DELETE FROM clients WHERE id = 'gone'"));
  expect(holding(layout.root, 'Zelkova')).toEqual([]);
  expect(existsSync(settingsAside)).toBe(true);
  expect(notices.filter(({ kind }) => kind === 'warning')).toHaveLength(2);
  const copies = copiesIn(layout);
  expect(copies.map(({ kind }) => kind)).toEqual(['before-upgrade', 'before-restore', 'daily']);
  for (const copy of copies) expect(await backups.restore(copy, async () => {})).toMatchObject({ clients: 1 });
});
