import { existsSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { patiently } from '../../../src/main/platform/files';
import { connect } from '../../../src/main/store/database';
import { scratchFolder } from '../../support/desk';

const failure = (code) => Object.assign(new Error(code), { code });
const openFiles = () =>
  readdirSync('/proc/self/fd')
    .map((descriptor) => `/proc/self/fd/${descriptor}`)
    .filter(existsSync)
    .map((link) => readlinkSync(link));

test.runIf(process.platform === 'linux')('a closed database is let go of, under the rule of Windows', async () => {
  const file = join(realpathSync(scratchFolder()), 'closed.db');
  const database = connect(file);
  database.run('CREATE TABLE things (value)');
  database.close();
  await patiently(async () => {
    if (openFiles().includes(file)) throw failure('EBUSY');
  });
  expect(openFiles()).not.toContain(file);
});

test('a failure that waiting cannot mend is not tried again', async () => {
  const change = vi.fn().mockRejectedValue(failure('ENOENT'));
  await expect(patiently(change)).rejects.toThrow('ENOENT');
  expect(change).toHaveBeenCalledTimes(1);
});
