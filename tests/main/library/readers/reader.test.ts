import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openReader } from '../../../../src/main/library/readers/reader';
import { forkNode } from '../../../../src/main/platform/worker';
import { briefdesk, scratchFolder } from '../../../support/desk';
import { fixture, officeFile, pdfFile, read, typed } from '../../../support/documents';

function realReader(onSend = (_worker, _message) => true) {
  const reader = openReader({
    spawn(file, on) {
      const worker = forkNode(file, on);
      return { kill: worker.kill, send: (message) => onSend(worker, message) && worker.send(message) };
    },
  });
  onTestFinished(reader.close);
  return reader;
}

const compound = Buffer.from('d0cf11e0a1b11ae1', 'hex');

function withSizeClaimed(zip, size) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
  return bytes;
}

test.each([
  ['letter.pages', 'words', 'save it as .docx'],
  ['old.doc', compound, 'damaged'],
  ['locked.docx', Buffer.concat([compound, Buffer.from('EncryptedPackage', 'utf16le')]), 'remove the password'],
  ['broken.docx', 'words', 'damaged'],
  ['broken.pdf', '%PDF-1.4 words', 'damaged'],
  ['broken.png', 'words', 'damaged'],
  [
    'live.pdf',
    pdfFile([typed('If this message is not eventually replaced by the proper contents', 72, 600)]),
    'Adobe Reader',
  ],
  ['blank.txt', ' \n\n ', 'no text'],
  ['long.pdf', pdfFile(Array(5001).fill('')), '5,000 pages'],
  [
    'bomb.docx',
    withSizeClaimed(
      officeFile('word/document.xml', { 'word/document.xml': randomBytes(1_200_000).toString('base64') }),
      1_100_000_000,
    ),
    '1 GB',
  ],
  ['deep.html', '<div>'.repeat(600), '500 levels'],
  ['deep.md', `${'>'.repeat(2000)} a`, '500 levels'],
  ['tall.csv', 'a,1\n'.repeat(200_001), '200,000 rows'],
  ['vast.png', Buffer.from('89504e470d0a1a0a0000000d494844520000800000008000', 'hex'), '150 megapixels'],
])('%s is refused with its cause', (name, content, cause) => expect(read(name, content)).rejects.toThrow(cause));

test('a web page that a portal named .xls is read', async () =>
  expect((await read('a.xls', '<table><tr><th>Pier<th>Fee<tr><td>North<td>9</table>')).passages[0].text).toBe(
    'Pier: North | Fee: 9',
  ));

test('lock files, system files and unknown kinds are skipped, but an old Word file is not', () => {
  const { skipReason } = realReader();
  for (const name of ['~$fees.docx', '.~lock.a.csv#', '._a.pdf', '.DS_Store', 'Thumbs.db', 'a.exe', 'a.constructor'])
    expect(skipReason(`/x/${name}`), name).toBeDefined();
  for (const name of ['FEES.PDF', 'old.doc', '.hidden/a.md']) expect(skipReason(`/x/${name}`), name).toBeUndefined();
});

test('a file that is too large, empty or missing is refused before it is read', async () => {
  const folder = scratchFolder({ 'large.txt': '', 'empty.txt': '' });
  truncateSync(join(folder, 'large.txt'), 200_000_001);
  const reader = realReader();
  await expect(reader.read(join(folder, 'large.txt'))).rejects.toThrow('200 MB');
  await expect(reader.read(join(folder, 'empty.txt'))).rejects.toMatchObject({ code: 'file-empty' });
  await expect(reader.read(join(folder, 'gone.txt'))).rejects.toMatchObject({ code: 'file-missing' });
});

test('a crash, a hang or a cancellation costs one file, and the next is read', async () => {
  const folder = scratchFolder({ 'good.txt': 'Fine.' });
  const cancel = new AbortController();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const reader = realReader((worker, { body }) => {
    if (body.path.endsWith('crash.txt')) worker.kill();
    if (body.path.endsWith('hang.txt')) vi.advanceTimersByTime(120_000);
    if (body.path.endsWith('cancel.txt')) cancel.abort();
    return body.path.endsWith('good.txt');
  });
  const [crash, hang, cancelled, good] = await Promise.allSettled(
    ['crash', 'hang', 'cancel', 'good'].map((name) =>
      reader.read(join(folder, `${name}.txt`), { signal: name === 'cancel' ? cancel.signal : undefined }),
    ),
  );
  expect(crash.reason.code).toBe('reader-crashed');
  expect(hang.reason.message).toContain('limit of 2 minutes');
  expect(cancelled.reason.name).toBe('AbortError');
  expect(good.value.text).toBe('Fine.');
});

test('a long document arrives whole', async () => {
  const rows = Array.from({ length: 2500 }, (_, index) => `| B${index} | ${'x'.repeat(450)} |`);
  const { text, passages } = await realReader().readText(
    `Effective 3 April 2031\n\n| Berth | Note |\n|---|---|\n${rows.join('\n')}`,
  );
  expect(passages).toHaveLength(2501);
  expect(text.endsWith(passages[2500].text)).toBe(true);
});

test('a cited row is boxed on its page, and nothing else is', async () => {
  const reader = realReader();
  const { png, boxes } = await reader.renderPage(fixture('handbook.pdf'), 1, {
    words: 'Berth: South pier | Weekly charge: $340 | Conditions: Closed in winter',
  });
  expect(Buffer.from(png).toString('latin1', 1, 4)).toBe('PNG');
  expect(boxes).toHaveLength(3);
  for (const { y, height } of boxes) expect(y + height / 2).toBeCloseTo(boxes[0].y + boxes[0].height / 2, 2);
  await expect(reader.renderPage(fixture('handbook.pdf'), 9, { words: '' })).rejects.toMatchObject({
    code: 'no-such-page',
  });
  expect(
    await reader.readImage({ mediaType: 'image/png', base64: readFileSync(fixture('fax.tif'), 'base64') }),
  ).toContain('3 April 2031');
});

test('extract takes a password, stores nothing, and fails with the cause', async () => {
  const data = scratchFolder();
  const run = (...args) => briefdesk(['extract', fixture('protected.pdf'), '--data', data, '--json', ...args]);
  expect(await run()).toMatchObject({ status: 1, stderr: expect.stringContaining('password') });
  expect(JSON.parse((await run('--password', 'berth')).stdout)).toEqual({
    text: expect.stringContaining('南码头'),
    effectiveFrom: '2031-04-03',
  });
  expect(readdirSync(data)).toEqual([]);
});
