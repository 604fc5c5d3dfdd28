import { describe, expect, test } from 'vitest';
import { type Fragment, linesOf } from '../../../../src/main/library/readers/layout/fragment';
import { pageBlocks } from '../../../../src/main/library/readers/layout/pages';
import { piecesOf } from '../../../../src/main/library/readers/layout/pieces';
import { withTaggedTables } from '../../../../src/main/library/readers/layout/tagged-tables';
import { signOf } from '../../../../src/main/library/readers/symbols';

const at = (text: string, left: number, y: number, width = 5 * text.length): Fragment => ({
  text,
  left,
  right: left + width,
  y,
  size: 10,
});

test.each([
  ['the next has a clause number', 'The owner pays the harbour weekly.', '2.2 The master keeps the accounts.'],
  ['it ends in a tick box', 'The vessel has been seized before ☐', 'The vessel is insured this year ☑'],
])('a full line ends its paragraph when %s', (_, first, second) =>
  expect(piecesOf([at(first, 72, 100, 200), at(second, 72, 112, 200)])).toMatchObject([
    { text: first },
    { text: second },
  ]),
);

test('a Chinese clause number stays with its words across a wide gap', () =>
  expect(linesOf([at('三、', 72, 100, 20), at('泊位费用', 130, 100, 40)])[0].cells).toHaveLength(1));

test('a Zapf Dingbats letter is the sign that it draws', () =>
  expect([...'4o8'].map((letter) => signOf(letter, 'ZapfDingbats'))).toEqual(['✓', '☐', '✗']));

describe('a tagged table', () => {
  function rowsOf(given: Fragment[][], ruledFrom: number) {
    const rows = given.map((row, line) => row.map((one, column) => ({ ...one, tag: 10 * line + column })));
    const rules = [{ vertical: false, at: 130, from: ruledFrom, to: 400 }];
    const table = rows.map((row) => row.map(({ tag }) => ({ tags: [tag], heads: false })));
    return withTaggedTables(rows.flat(), rules, [table])[0].rows;
  }
  const rows = [
    [at('North', 72, 120), at('Short', 200, 120), at('$40', 300, 120)],
    [at('Long', 200, 140), at('$55', 300, 140)],
  ];

  test('repeats a label where the line between two rows stops short of it', () =>
    expect(rowsOf(rows, 190)[1].cells).toEqual(['North', 'Long', '$55']));

  test('leaves a cell empty under a whole line', () => expect(rowsOf(rows, 60)[1].cells).toEqual(['', 'Long', '$55']));

  test('does not count a cell as merged when the next has words of its own', () => {
    const overrun = [at('Southernmost', 72, 140, 135), at('Long', 210, 140), at('$55', 300, 140)];
    const below = [at('East', 72, 160), at('Short', 200, 160), at('$35', 300, 160)];
    expect(rowsOf([rows[0], overrun, below], 60)[1].spanned).toEqual([]);
  });
});

test('a form keeps a table of decimals that declares its headings', () => {
  const fragments = [
    ['Pier', 'Depth'],
    ['North', '4.5'],
    ['South', '6.5'],
  ].flatMap((row, line) =>
    // Too far apart to be taken for a table by their places alone.
    row.map((text, column) => ({ ...at(text, 72 + 128 * column, 200 + 40 * line), tag: 2 * line + column })),
  );
  const table = [0, 2, 4].map((first) => [first, first + 1].map((tag) => ({ tags: [tag], heads: !first })));
  const fields = [0, 1, 2, 3, 4].map((step) => ({
    left: 72,
    right: 200,
    top: 500 + 30 * step,
    bottom: 515 + 30 * step,
    value: '',
  }));
  const page = { at: { page: 1 }, height: 800, fragments, fields, rules: [], asides: [], tables: [table] };
  expect(pageBlocks([page]).map(({ text }) => text)).toContain('Pier: South | Depth: 6.5');
});

test('loading pdf.js leaves the process its own push and JSON', async () => {
  const builtIns = () => [Array.prototype.push, JSON.parse, JSON.stringify];
  const before = builtIns();
  await import('../../../../src/main/library/readers/pdf/pdfjs');
  expect(builtIns()).toEqual(before);
});
