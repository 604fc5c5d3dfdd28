import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pack, unpack } from '../../../src/main/backup/archive';
import { scratchFolder } from '../../support/desk';

const content = '陈女士 passport E1234567 '.repeat(40);

async function packed(passphrase = undefined) {
  const folder = scratchFolder({ store: content });
  const [file, out] = [join(folder, 'backup'), join(folder, 'out')];
  await pack(join(folder, 'store'), file, { madeAt: 1, passphrase });
  async function open(bytes, given = passphrase) {
    writeFileSync(file, bytes);
    return unpack(file, out, given).then(
      () => readFileSync(out, 'utf8'),
      ({ code }) => code,
    );
  }
  return { bytes: readFileSync(file), open };
}

/** Changes the header and mends the checksum, as only someone who meant to would. */
function edited(bytes, from, to) {
  const body = Buffer.from(bytes.subarray(0, -32).toString('latin1').replace(from, to), 'latin1');
  return Buffer.concat([body, createHash('sha256').update(body).digest()]);
}

it('notices any changed bit, and a file cut short anywhere', async () => {
  const { bytes, open } = await packed();
  expect(await open(bytes)).toBe(content);
  await fc.assert(
    fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(7), async (at, bit) => {
      const flipped = bytes.map((byte, index) => (index === at ? byte ^ (1 << bit) : byte));
      for (const damaged of [flipped, bytes.subarray(0, at)])
        expect(await open(damaged)).toMatch(/^(backup-damaged|not-a-backup|newer-backup)$/);
    }),
  );
});

it('opens an encrypted backup only with its passphrase, however that was typed', async () => {
  const { bytes, open } = await packed('长城 gate 9');
  expect(await open(bytes, '长城 ｇａｔｅ ９')).toBe(content);
  expect(await open(bytes, '长城 gate 8')).toBe('wrong-passphrase');
  expect(await open(bytes, '')).toBe('passphrase-needed');
  expect(await open(edited(bytes, '"madeAt":1', '"madeAt":2'))).toBe('wrong-passphrase');
  expect(await open(edited(bytes, '131072', '1073741824'))).toBe('backup-damaged');
});

it('stops unpacking at the size that the backup states', async () => {
  const { bytes, open } = await packed();
  expect(await open(edited(bytes, /"bytes":\d+/, '"bytes":10'))).toBe('backup-damaged');
});

it('tells a later format from damage', async () => {
  const { bytes, open } = await packed();
  expect(await open(edited(bytes, 'backup 1', 'backup 2'))).toBe('newer-backup');
});
