import { expect, test } from 'vitest';
import { pdfFile, read, typed } from '../../../support/documents';

test('a slanting, shadowed photo of a table gives rows with their headings, labelled as OCR', async () => {
  const { text, passages } = await read('photo.jpg');
  expect(text).toContain('Mooring handbook');
  expect(passages).toContainEqual(
    expect.objectContaining({
      text: 'Berth: South pier | Weekly charge: $340 | Conditions: Closed in winter',
      place: expect.objectContaining({ ocr: true }),
    }),
  );
});

test('Chinese on its side is read', async () =>
  expect((await read('sideways-zh.png')).text).toContain('泊位: 南码头 | 每周费用: 2,450元'));

test('every page of a TIFF is read', async () =>
  expect((await read('fax.tif')).passages.map(({ place }) => place.page)).toEqual([1, 2]));

test('a page whose text layer is gibberish is read from its picture', async () => {
  const map =
    '/CIDInit/ProcSet findresource begin begincmap 1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfrange <21> <7e> <e021> endbfrange endcmap end';
  const font = '<</Type/Font/Subtype/Type1/BaseFont/Helvetica/ToUnicode 7 0 R>>';
  const { passages } = await read(
    'a.pdf',
    pdfFile([typed('The deposit is $475 for each vessel.', 72, 600), map], { font }),
  );
  expect(passages).toEqual([
    { text: 'The deposit is $475 for each vessel.', place: { headings: [], page: 1, ocr: true } },
  ]);
});
