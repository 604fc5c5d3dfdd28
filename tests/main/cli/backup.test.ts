import { join } from 'node:path';
import { expect, it } from 'vitest';
import { briefdesk, scratchFolder } from '../../support/desk';

it('takes a passphrase from the environment or a file, and says when one is missing', async () => {
  const files = scratchFolder({ secret: Buffer.from('\uFEFF长城 gate\r\n', 'utf16le') });
  const [file, data] = [join(files, 'backup'), ['--data', scratchFolder(), '--json']];
  const written = await briefdesk(['backup', file, ...data], { env: { BRIEFDESK_PASSPHRASE: '长城 gate' } });
  expect(JSON.parse(written.stdout)).toMatchObject({ path: file, encrypted: true, clients: 0 });
  expect(await briefdesk(['restore', file, ...data])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^This backup is encrypted.*--passphrase-file.*\n$/),
  });
  const restored = await briefdesk(['restore', file, '--passphrase-file', join(files, 'secret'), ...data]);
  expect(JSON.parse(restored.stdout).madeAt).toBe(JSON.parse(written.stdout).madeAt);
});

it('calls a backup with no file wrong usage', async () => {
  expect((await briefdesk(['backup', '--data', scratchFolder()])).status).toBe(2);
});

it.each(['backup', 'restore'])('does not let %s pass for one client’s', async (command) => {
  const args = [command, join(scratchFolder(), 'wu'), '--client', 'Wu', '--data', scratchFolder()];
  expect(await briefdesk(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('whole practice') });
});
