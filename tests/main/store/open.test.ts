import { chmodSync, readdirSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { layoutOf } from '../../../src/main/platform/folders';
import { connect } from '../../../src/main/store/database';
import { formatOf } from '../../../src/main/store/migrate';
import { migrations } from '../../../src/main/store/migrations';
import { openStore } from '../../../src/main/store/open';
import { filesIn, filesSetAside } from '../../../src/main/store/set-aside';
import { damageTable } from '../../support/damage';
import { briefdesk, scratchFolder, testDesk } from '../../support/desk';

const column = (database, sql) => database.all(z.any(), sql).flatMap(Object.values);

function folderWithClient() {
  const layout = layoutOf(scratchFolder());
  const database = openStore({ layout });
  database.exec(`INSERT INTO clients (id, name) VALUES ('a', '陈女士');
    INSERT INTO conversations (id, client_id, updated_at) VALUES ('c', 'a', 1)`);
  database.close();
  return layout;
}

describe('an upgrade', () => {
  const rebuild = `CREATE TABLE rebuilt (id TEXT PRIMARY KEY, name TEXT, phone TEXT);
    INSERT INTO rebuilt SELECT id, name, '' FROM clients; DROP TABLE clients; ALTER TABLE rebuilt RENAME TO clients`;

  it('keeps a copy in the old format, and loses no rows to a table that is rebuilt', () => {
    const layout = folderWithClient();
    const upgraded = openStore({ layout }, [...migrations, rebuild]);
    expect(formatOf(upgraded)).toBe(migrations.length + 1);
    expect(column(upgraded, 'SELECT name FROM clients JOIN conversations ON client_id = clients.id')).toEqual([
      '陈女士',
    ]);
    expect(column(upgraded, 'PRAGMA foreign_keys')).toEqual([1]);
    const [copy, ...others] = filesIn(layout.backups).map(connect);
    expect(others).toEqual([]);
    expect([formatOf(copy), ...column(copy, 'SELECT name FROM clients')]).toEqual([migrations.length, '陈女士']);
  });

  it.each([
    ['fails halfway', 'DELETE FROM conversations; SELECT no_such_function()'],
    ['orphans rows', 'DELETE FROM clients'],
  ])('that %s leaves the store as it was', (_, step) => {
    const layout = folderWithClient();
    expect(() => openStore({ layout }, [...migrations, step])).toThrow();
    const reopened = openStore({ layout });
    expect(column(reopened, 'SELECT name FROM clients JOIN conversations ON client_id = clients.id')).toEqual([
      '陈女士',
    ]);
  });
});

it('refuses a folder from a newer release without changing it', () => {
  const layout = folderWithClient();
  openStore({ layout }, [...migrations, 'CREATE TABLE later (x)']).close();
  const before = readFileSync(layout.database);
  expect(() => testDesk({ folder: layout.root })).toThrow(/newer Briefdesk.*Update/);
  expect(readFileSync(layout.database).equals(before)).toBe(true);
});

it('shuts other users out of a folder that was open to them', () => {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  openStore({ layout: layoutOf(folder) });
  const paths = [folder, ...readdirSync(folder).map((name) => join(folder, name))];
  expect(paths.filter((path) => statSync(path).mode & 0o077)).toEqual([]);
});

it('names a file that was given as the folder', () => {
  const folder = join(scratchFolder({ file: 'text' }), 'file');
  expect(() => testDesk({ folder })).toThrow(/is not a folder/);
});

it('lets several processes open a new folder at once', async () => {
  const folder = join(scratchFolder(), 'new');
  const runs = await Promise.all([1, 2, 3].map(() => briefdesk(['backup', '--daily', '--data', folder])));
  expect(runs.map(({ status, stderr }) => [status, stderr])).toEqual([1, 2, 3].map(() => [0, '']));
});

describe('a damaged store', () => {
  it('is set aside byte for byte, and an empty one begun', async () => {
    const rubbish = 'not a database '.repeat(500);
    const { desk, folder, notices } = testDesk({ folder: scratchFolder({ 'briefdesk.db': rubbish }) });
    const [aside] = filesSetAside(layoutOf(folder));
    expect(readFileSync(aside, 'utf8')).toBe(rubbish);
    expect(notices[0].wording.en).toContain(aside);
    expect((await desk.clients.open({ name: 'New' })).name).toBe('New');
  });

  it.each([
    ['cut to nothing', truncateSync],
    ['gone', rmSync],
  ])('that is %s is reported, with the latest backup offered', async (_, damage) => {
    const folder = scratchFolder();
    await briefdesk(['clients', 'add', 'Ada Brightwell', '--data', folder]);
    const { path } = JSON.parse((await briefdesk(['backup', '--daily', '--json', '--data', folder])).stdout);
    damage(layoutOf(folder).database);

    const { desk, notices } = testDesk({ folder });
    expect(notices[0].wording.en).toContain(path);
    await desk.backups.writeDaily();
    expect((await desk.health.check())[0]).toMatchObject({
      status: 'fail',
      remedy: { en: expect.stringContaining(path) },
    });
    expect(await desk.backups.restore((await desk.backups.damage()).latest)).toMatchObject({ clients: 1 });
    expect(await desk.backups.damage()).toBeNull();
  });

  it.each([
    ['cut to nothing', truncateSync],
    ['gone', rmSync],
  ])('that is %s a second time is reported again, and no empty backup is offered', async (_, damage) => {
    const folder = scratchFolder();
    const run = (...args) => briefdesk([...args, '--json', '--data', folder]);
    await run('clients', 'add', 'Ada Brightwell');
    const { path } = JSON.parse((await run('backup', '--daily')).stdout);
    damage(layoutOf(folder).database);
    await run('backup', '--daily');
    expect((await run('restore', path)).status).toBe(0);
    damage(layoutOf(folder).database);

    const { desk, notices } = testDesk({ folder });
    expect(notices[0].wording.en).toContain(path);
    expect(await desk.backups.damage()).toMatchObject({ latest: { path } });
  });

  it('that is gone is reported even where no backup was ever made', async () => {
    const { root: folder, database } = folderWithClient();
    rmSync(database);
    expect(testDesk({ folder }).notices[0].wording.en).toContain('The store was damaged');
  });

  it('does not lock the user out when the damage is in a table that opening reads', async () => {
    const folder = scratchFolder();
    await briefdesk(['doctor', '--data', folder]);
    damageTable(layoutOf(folder).database, 'turns_running');
    const { status, stdout } = await briefdesk(['doctor', '--data', folder]);
    expect(stdout).toMatch(/^fail +store +A damaged file was set aside.*\nok +index/s);
    expect(status).toBe(1);
  });
});
