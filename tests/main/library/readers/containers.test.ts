import { createRequire } from 'node:module';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { read, textsOf } from '../../../support/documents';

const { burn } = createRequire(import.meta.url)('@kenjiuno/msgreader/lib/Burner');
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])));

test('an Outlook message gives its subject, sender and body', async () => {
  const properties = {
    '0037': 'Your berth',
    '0C1A': 'Harbour Office',
    '1000': 'The berth is held until 3 April 2031.',
  };
  const streams = Object.entries(properties).map(([tag, text]) => {
    const bytes = new Uint8Array(Buffer.from(text, 'utf16le'));
    return { name: `__substg1.0_${tag}001F`, type: 2, length: bytes.length, binaryProvider: () => bytes };
  });
  streams.push({ name: '__properties_version1.0', type: 2, length: 32, binaryProvider: () => Buffer.alloc(32) });
  const file = burn([{ name: 'Root Entry', type: 5, length: 0, children: streams.map((_, at) => at + 1) }, ...streams]);
  expect((await read('a.msg', file)).text).toMatch(/Your berth[\s\S]*Harbour Office[\s\S]*held until 3 April 2031/);
});

test('an iPhone photo is read', async () => expect((await read('receipt.heic')).text).toContain('$475'));

test('an Excel 97 row keeps its headings', async () =>
  expect(await textsOf('fees.xls')).toEqual(['Pier: North | Fee: 1215', 'Pier: South | Fee: 340']));

test('RTF is read in its code page, also when it is named .doc', async () => {
  const rtf = String.raw`{\rtf1\ansi\ansicpg936 The fee is $55.\par \'b2\'b4\'ce\'bb\par}`;
  for (const name of ['a.rtf', 'a.doc']) expect((await read(name, rtf)).text).toMatch(/^The fee is \$55\.\s+泊位$/);
});

test('an OpenDocument letter keeps its heading', async () => {
  const spaces = ['office', 'text'].map((name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`);
  const body = '<text:h text:outline-level="1">Fees</text:h><text:p>Pay weekly.</text:p>';
  const file = zipSync({
    mimetype: [strToU8('application/vnd.oasis.opendocument.text'), { level: 0 }],
    'content.xml': strToU8(
      `<office:document-content ${spaces.join(' ')}><office:body><office:text>${body}</office:text></office:body></office:document-content>`,
    ),
  });
  expect((await read('a.odt', file)).passages).toMatchObject([{ text: 'Pay weekly.', place: { headings: ['Fees'] } }]);
});

test('a zip gives each file under its name, and names the one that it cannot read', async () => {
  const { passages, doubts } = await read(
    'papers.zip',
    zipOf({ 'boat/survey.txt': 'The hull is sound.', 'broken.pdf': '%PDF-1.4 nothing', '__MACOSX/._survey.txt': 'x' }),
  );
  expect(passages[0]).toMatchObject({ text: 'The hull is sound.', place: { attachment: 'boat/survey.txt' } });
  expect(doubts).toMatchObject([{ en: expect.stringContaining('broken.pdf') }]);
});

test('a zip past a limit is refused by the limit’s name', async () => {
  const many = Object.fromEntries(Array.from({ length: 2001 }, (_, n) => [`${n}.txt`, 'A line.']));
  await expect(read('many.zip', zipOf(many))).rejects.toThrow('2,000');
  let nested = zipOf({ 'a.txt': 'A line.' });
  for (let level = 0; level < 6; level++) nested = zipOf({ 'inner.zip': nested });
  await expect(read('deep.zip', nested)).rejects.toThrow(/\b5\b/);
});
