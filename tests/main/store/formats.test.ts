import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { layoutOf } from '../../../src/main/platform/folders';
import { appRoot } from '../../../src/main/platform/resources';
import { connect } from '../../../src/main/store/database';
import { migrate } from '../../../src/main/store/migrate';
import { migrations } from '../../../src/main/store/migrations';
import { scratchFolder, testDesk } from '../../support/desk';

/** All that scripts/store-format.ts put there. */
async function expectPracticeIn(desk) {
  const [client] = await desk.clients.list();
  expect(client).toMatchObject({ name: '示例客户 (made up)', localOnly: true });
  expect(await desk.clients.file({ clientId: client.id })).toMatchObject({
    notes: [{ text: 'Prefers WeChat.' }],
    deadlines: [{ date: '2031-05-06' }],
  });
  const [{ id: conversationId }] = await desk.conversations.list();
  expect((await desk.conversations.turns({ conversationId })).turns[0].text).toContain('$415');
  expect(await desk.conversations.unsent({ conversationId })).toBe('And for a child');
  expect((await desk.library.search({ text: '体检', clientId: client.id })).hits[0].text).toContain('三月');
  expect((await desk.settings.get()).language).toBe('zh');
}

describe.each(migrations.map((_, index) => index + 1))('format %i', (format) => {
  function storedFolder() {
    const folder = scratchFolder();
    cpSync(join(appRoot, 'tests/fixtures/formats', String(format)), folder, { recursive: true });
    return folder;
  }

  it('has not been changed in place, which would leave users’ folders behind: add a migration', () => {
    const schemaOf = (database) => database.all(z.any(), 'SELECT name, sql FROM sqlite_schema ORDER BY name');
    const fresh = connect(':memory:');
    migrate(fresh, migrations.slice(0, format));
    expect(schemaOf(fresh)).toEqual(schemaOf(connect(layoutOf(storedFolder()).database)));
  });

  it('opens with everything in it', () => expectPracticeIn(testDesk({ folder: storedFolder() }).desk));

  it('restores from its encrypted backup', async () => {
    const { desk } = testDesk();
    await desk.backups.restore({ path: join(storedFolder(), 'encrypted.briefdesk'), passphrase: 'made up' });
    await expectPracticeIn(desk);
  });
});
