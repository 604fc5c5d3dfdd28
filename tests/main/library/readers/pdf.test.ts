import { expect, test } from 'vitest';
import { isGarbled } from '../../../../src/main/library/readers/pdf/garbled';
import { pdfFile, read, textsOf, typed } from '../../../support/documents';

test('a handbook keeps its headings, lists, tables and columns, and loses its running lines', async () => {
  const { text, passages, effectiveFrom } = await read('handbook.pdf');
  expect(passages).toContainEqual({
    text: 'Berth: North pier | Weekly charge: $215 | Conditions: Open to vessels under twelve metres with a working engine',
    place: { headings: ['Mooring handbook', 'Charges', 'Table 1: Berth charges'], page: 1 },
    cells: expect.arrayContaining([{ column: 'Weekly charge', value: '$215' }]),
  });
  expect(passages[1].text).toMatch(/^A berth is granted only if the owner:\n• holds.*\n• has paid.*\n• is not barred/);
  expect(text).toContain('Season: Summer | Small boats: 24 days | Large boats: 51 days');
  expect(
    text.match(/^The rule on (\w+) binds every owner .* proof that the rule on \1 is being kept\.$/gm),
  ).toHaveLength(12);
  expect(text).not.toMatch(/internal copy|Page \d/);
  expect(effectiveFrom).toBe('2031-04-03');
});

test('Chinese lines are joined without spaces', async () =>
  expect((await read('notice-zh.pdf')).passages[0]).toMatchObject({
    text: expect.stringContaining('均须提前办理登记手续，并提交有效的保险证明。逾期未登记的'),
    place: { headings: ['关于调整泊位收费的通知', '一、适用范围'] },
  }));

test('a Chinese font that relies on a CMap is read', async () => {
  const descendant =
    '<</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>/FontDescriptor<</FontName/STSong-Light/Flags 6>>>>';
  const font = `<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/GBK-EUC-H/DescendantFonts[${descendant}]>>`;
  expect(await textsOf('a.pdf', pdfFile(['BT /F 12 Tf 72 600 Td <B2B4CEBB> Tj ET'], { font }))).toEqual(['泊位']);
});

test('a password is asked for, checked and used', async () => {
  await expect(read('protected.pdf')).rejects.toMatchObject({ code: 'password-needed' });
  await expect(read('protected.pdf', undefined, 'pier')).rejects.toMatchObject({ code: 'password-wrong' });
  expect((await read('protected.pdf', undefined, 'berth')).text).toContain('2,450 元');
});

const row = (cells, y) => cells.map((cell, column) => typed(cell, 72 + 130 * column, y)).join('');

test.each([
  ['a turned page', '', '/Rotate 90'],
  ['text set sideways', '0 1 -1 0 780 0 cm\n', ''],
])('%s is read the right way up, without its watermark', async (_, turn, page) => {
  const watermark = 'BT /F 50 Tf .7 .7 -.7 .7 150 350 Tm (DRAFT) Tj ET';
  const pdf = pdfFile([turn + row(['Pier', 'Day', 'Week'], 500) + row(['North', '$9', '$50'], 484) + watermark], {
    page,
  });
  expect(await textsOf('a.pdf', pdf)).toEqual(['Pier: North | Day: $9 | Week: $50']);
});

test('a table keeps its headings on the next page', async () => {
  const pdf = pdfFile([
    row(['Pier', 'Day', 'Week'], 200) + row(['North', '$9', '$50'], 184),
    row(['South', '$7', '$40'], 740) + row(['East', '$5', '$30'], 724),
  ]);
  expect((await read('a.pdf', pdf)).passages.at(-1)).toMatchObject({
    text: 'Pier: East | Day: $5 | Week: $30',
    place: { headings: [], page: 2 },
  });
});

test('a word broken at the end of a line is mended, and a real hyphen stays', async () => {
  const lines = [
    'Every owner must show the harbour master a cer-',
    'tificate of insurance, and must employ one full-',
    'time watchman.',
  ];
  const [text] = await textsOf(
    'a.pdf',
    pdfFile([lines.map((line, index) => typed(line, 72, 600 - 14 * index)).join('')]),
  );
  expect(text).toBe(
    'Every owner must show the harbour master a certificate of insurance, and must employ one full-time watchman.',
  );
});

test('what was typed into a form is read beside its label', async () => {
  const page = '/Annots[<</Type/Annot/Subtype/Widget/FT/Tx/T(n)/V(Ada Quill)/Rect[130 597 300 612]>>]';
  expect(await textsOf('a.pdf', pdfFile([typed('Name:', 72, 600)], { page }))).toEqual(['Name: Ada Quill']);
});

test('a text layer of gibberish is told from real text', async () => {
  expect(await isGarbled('7KH IHH PXVW EH SDLG ZLWKLQ WZHQW\\ GD\\V RI WKH QRWLFH ZKLFK VWDWHV HYHU\\ FKDUJH')).toBe(
    true,
  );
  expect(await isGarbled('²´Î»·ÑÃ¿ÖÜÒ»Ç§Ôª£¬ÓâÆÚ¼ÓÊÕÖÍÄÉ½ð¡£ÇëÌáÇ°°ìÀí')).toBe(true);
  expect(await isGarbled('The fee must be paid within twenty days of the notice, which states every charge.')).toBe(
    false,
  );
  expect(await isGarbled('凡在本港停泊超過七天的船隻，均須提前辦理登記手續，並提交有效的保險證明。')).toBe(false);
});

test('a PDF with nothing on its pages fails, and says so', () =>
  expect(read('a.pdf', pdfFile(['']))).rejects.toMatchObject({ code: 'no-text-in-picture' }));
