import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/desk';
import { studio } from './support';

async function imported(name, content) {
  const { phrases, own } = studio();
  const report = await phrases.importFile({ listId: 'own', path: join(scratchFolder({ [name]: content }), name) });
  return { report, phrases, own, rules: (await own()).map(({ text, scope, enabled }) => [text, scope, enabled]) };
}

const table = (gap, end = '\n') =>
  [`text${gap}scope${gap}enabled`, `"well, rest assured"${gap}clause${gap}TRUE`, `温馨提示${gap}words${gap}FALSE`].join(
    end,
  );

test.each([
  ['a.csv', table(',')],
  ['bom.csv', `\uFEFF${table(',', '\r\n')}\r\n,,\r\n`],
  ['semicolons.csv', table(';')],
  ['declared.csv', `sep=|\r\n${table('|')}`],
  ['mac.csv', table(',', '\r')],
  ['titled.csv', `Our filler, 2027\n\n${table(',')}`],
  ['gbk.csv', iconv.encode('启用,短语,范围\n是,"well, rest assured",分句\n否,温馨提示,词语', 'gbk')],
  ['unicode.txt', iconv.encode(table('\t', '\r\n'), 'utf-16')],
  [
    'a.json',
    JSON.stringify([
      { text: 'well, rest assured', scope: 'clause' },
      { text: '温馨提示', enabled: false },
    ]),
  ],
])('reads %s', async (name, content) => {
  expect((await imported(name, content)).rules).toEqual([
    ['well, rest assured', 'clause', true],
    ['温馨提示', 'words', false],
  ]);
});

test('a bad row is named and the others go in, as one version that can be undone', async () => {
  const { report, phrases, own } = await imported(
    'a.csv',
    'kindly\nthe\nrest assured,en,paragraph\nKindly\nwith respect',
  );
  expect(report).toMatchObject({
    added: 2,
    unchanged: 1,
    refused: [{ row: 2 }, { row: 3, reason: { en: expect.stringContaining('words, clause') } }],
  });
  await phrases.undo({ listId: 'own', version: report.version });
  expect(await own()).toEqual([]);
});

test.each([
  ['cut.json', '[{"text": "kindly"', 'file-malformed'],
  ['other.json', '{"name": 1}', 'file-malformed'],
  ['quote.csv', 'kindly\n"rest assured\nwith respect', 'file-malformed'],
  ['empty.txt', '\n', 'file-empty'],
  ['book.xlsx', Buffer.from(Array.from({ length: 600 }, (_, at) => at % 7)), 'file-not-text'],
  ['huge.txt', 'kindly\n'.repeat(300_000), 'file-too-large'],
  ['many.txt', 'kindly\n'.repeat(5001), 'list-full'],
])('refuses %s', (name, content, code) => expect(imported(name, content)).rejects.toMatchObject({ code }));

test.each(['txt', 'csv', 'json'])(
  'what is exported as %s comes back the same, and no cell is a formula',
  async (format) => {
    const { phrases, add, own } = studio();
    const texts = ['=SUM(kindly)', '-rest assured', "'@with respect", 'say "when", then', '温馨提示'];
    for (const text of texts) await add(text, { language: text === '温馨提示' ? 'zh-Hans' : 'en' });
    const path = join(scratchFolder(), `out.${format}`);
    await phrases.exportFile({ listId: 'own', format, path });
    if (format === 'csv') expect(readFileSync(path, 'utf8')).not.toMatch(/^"?[=+\-@]/m);
    const { id } = await phrases.addList({ name: 'Copy' });
    await phrases.importFile({ listId: id, path });
    const rules = async (listId) => (await own(listId)).map(({ id: _id, listId: _list, ...rule }) => rule);
    expect(await rules(id)).toEqual(await rules('own'));
  },
);
