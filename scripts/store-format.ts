// Stores a small made-up practice as tests/fixtures/formats/N, for the current format N: `npm run store-format`.
// Run it once for each new format. Every later release must open what it wrote, so never run it again for a released one.
import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { openNodeDesk } from '../src/main/cli/session';
import { layoutOf } from '../src/main/platform/folders';
import { appRoot } from '../src/main/platform/resources';
import { snapshot } from '../src/main/store/background';
import { migrations } from '../src/main/store/migrations';

const scratch = mkdtempSync(join(tmpdir(), 'briefdesk-format-'));
// With no embedder, so that the result is the same on every machine.
process.env.BRIEFDESK_CACHE = join(scratch, 'cache');
const made = layoutOf(join(scratch, 'data'));
const stored = layoutOf(join(appRoot, 'tests/fixtures/formats', String(migrations.length)));

const desk = openNodeDesk(made.root);
await desk.settings.update({ language: 'zh', firstRunDone: true });
const { id: clientId } = await desk.clients.open({ name: '示例客户 (made up)' });
await desk.clients.update({ id: clientId, localOnly: true });
await desk.clients.save({ clientId, write: { kind: 'note', text: 'Prefers WeChat.' } });
await desk.clients.save({ clientId, write: { kind: 'deadline', title: 'Lodge', date: '2031-05-06' } });
await desk.library.addText({ title: 'Fees', text: 'The lodgement fee is $415.', clientId: null });
await desk.library.addText({ title: '体检', text: '体检已于三月完成。', clientId });
const { id: conversationId } = await desk.conversations.create({ clientId });
await desk.conversations.ask({ conversationId, text: 'What is the lodgement fee?' });
await desk.conversations.typing({ conversationId, text: 'And for a child' });

rmSync(stored.root, { recursive: true, force: true });
mkdirSync(stored.root, { recursive: true });
await desk.backups.write({ path: join(stored.root, 'encrypted.briefdesk'), passphrase: 'made up' });
await desk.close();
await snapshot(made.database, stored.database);
copyFileSync(made.settings, stored.settings);
rmSync(scratch, { recursive: true, force: true });
console.log(`Stored format ${basename(stored.root)} in ${stored.root}`);
