import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import screen from '../../../src/renderer/screens/phrases/words.json';
import { scratchFolder } from '../../support/desk';
import { officeFile } from '../../support/documents';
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

/** Empty cells are left out, as Excel leaves them. */
function workbook(...sheets) {
  const strings = sheets.flat(2);
  const cell = (text, column, row) =>
    text && `<c r="${'ABCD'[column]}${row}" t="s"><v>${strings.indexOf(text)}</v></c>`;
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((text, column) => cell(text, column, at + 1)).join('')}</row>`;
  return officeFile(
    'book.xml',
    {
      'book.xml': `<workbook>${sheets.map((_, at) => `<sheet name="S${at}" r:id="s${at}"/>`).join('')}</workbook>`,
      'strings.xml': `<sst>${strings.map((text) => `<si><r><t>${text}</t></r><rPh><t>x</t></rPh></si>`).join('')}</sst>`,
      ...Object.fromEntries(
        sheets.map((rows, at) => [`s${at}.xml`, `<worksheet>${rows.map(row).join('')}</worksheet>`]),
      ),
    },
    {
      'book.xml': {
        strings: ['sharedStrings', 'strings.xml'],
        ...Object.fromEntries(sheets.map((_, at) => [`s${at}`, ['worksheet', `s${at}.xml`]])),
      },
    },
  );
}

test.each([
  [
    'a.xlsx',
    workbook(
      [],
      [
        ['本所用语'],
        [],
        ['废话', '备注', '删除范围', '启用'],
        ['well, rest assured', '', '所在分句'],
        ['温馨提示', '常见', '', '否'],
      ],
    ),
  ],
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
  ['quote.csv', 'kindly\n"rest assured\nwith respect', 'file-quote-open'],
  ['empty.txt', '\n', 'file-empty'],
  ['book.xls', Buffer.from(Array.from({ length: 600 }, (_, at) => at % 7)), 'file-not-text'],
  ['two.xlsx', workbook([['kindly']], [['rest assured']]), 'file-many-sheets'],
  ['columnless.csv', 'Removes,Where\nThe words,Opening', 'file-no-phrase-column'],
  ['blank.xlsx', workbook([]), 'file-empty'],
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

test.each(['en', 'zh'])('every heading and value that the screen shows in %s is read', async (language) => {
  const line = (...keys) => keys.map((key) => screen[key]?.[language] ?? key).join(',');
  const { own, report } = await imported(
    'screen.csv',
    [
      line('on', 'phrase', 'scope', 'place', 'language', 'list', 'fired'),
      line('1', 'kindly', 'words', 'opening', 'en', 'own-list', '3'),
      line('0', '温馨提示', 'clause', 'closing', 'zh-Hans', 'own-list', '0'),
      line('1', '溫馨提醒', 'sentence', 'anywhere', 'zh-Hant', 'own-list', '0'),
    ].join('\n'),
  );
  expect(report.refused).toEqual([]);
  expect(await own()).toMatchObject([
    { scope: 'words', place: 'opening', language: 'en', enabled: true },
    { scope: 'clause', place: 'closing', language: 'zh-Hans', enabled: false },
    { scope: 'sentence', place: 'anywhere', language: 'zh-Hant', enabled: true },
  ]);
});

test.each([
  ['notes.csv', '废话,备注\n温馨提示,常见\n友情提醒,'],
  ['unknown-heading.csv', '序号,啰嗦的话,备注\n1,温馨提示,常见\n2,友情提醒,少见'],
  ['no-header.csv', '本所常见套话\n温馨提示,常见\n友情提醒,少见'],
  ['titled.txt', '本所废话清单（2026）\n温馨提示\n友情提醒'],
  ['set-off.txt', 'Harbour Migration house style\n\n1. 温馨提示\n2. 友情提醒'],
  ['double-spaced.txt', '温馨提示\n\n友情提醒\n'],
  ['remarks.csv', '```csv\n# Source: a chat\n# Checked\n温馨提示\0,常见\n友情提醒,少见\n```'],
  ['covered.xlsx', workbook([['Kept by the front desk']], [['废话'], ['温馨提示'], ['友情提醒']])],
  ['title-and-header.csv', 'Phrases\ntext,notes\n温馨提示,\ntext,notes\n友情提醒,'],
])('only the phrases of %s are taken', async (name, content) => {
  const { rules, report } = await imported(name, content);
  expect([rules.map(([text]) => text), report.refused]).toEqual([['温馨提示', '友情提醒'], []]);
});

test('a preview changes nothing and says how each row was read, and the rows chosen in it are imported', async () => {
  const { phrases, own } = studio();
  const path = join(scratchFolder({ 'a.csv': 'Rest assured\n短语,备注\nkindly,old\n不得,\n温馨提示,' }), 'a.csv');
  expect(await phrases.previewImport({ listId: 'own', path })).toMatchObject({
    unusedColumns: ['备注'],
    rows: [
      { row: 1, title: true },
      { row: 3, outcome: 'added' },
      { row: 4, outcome: 'refused', reason: { zh: expect.stringContaining('否定') } },
      { row: 5, outcome: 'added' },
    ],
  });
  expect(await own()).toEqual([]);
  await phrases.importFile({ listId: 'own', path, rows: [1, 5] });
  expect((await own()).map(({ text }) => text)).toEqual(['Rest assured', '温馨提示']);
});
