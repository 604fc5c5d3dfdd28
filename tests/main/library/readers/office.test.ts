import { describe, expect, test } from 'vitest';
import { displayed } from '../../../../src/main/library/readers/office/number-format';
import { officeFile, read } from '../../../support/documents';

describe('Word', () => {
  const run = (text, style = '') => `<w:r><w:rPr>${style}</w:rPr><w:t>${text}</w:t></w:r>`;
  const p = (runs, style = '') => `<w:p><w:pPr>${style}</w:pPr>${runs}</w:p>`;
  const cell = (text, style = '') => `<w:tc><w:tcPr>${style}</w:tcPr>${p(run(text))}</w:tc>`;
  function word(body, others = {}) {
    const parts = Object.fromEntries(Object.entries(others).map(([type, xml]) => [`word/${type}.xml`, xml]));
    const links = Object.fromEntries(Object.keys(others).map((type) => [type, [type, `${type}.xml`]]));
    return read(
      'a.docx',
      officeFile(
        'word/document.xml',
        { 'word/document.xml': `<w:body>${body}</w:body>`, ...parts },
        { 'word/document.xml': links },
      ),
    );
  }

  test('a deleted fee is not read, and an inserted one is', async () => {
    const changes = `${run('The fee is ')}<w:del><w:r><w:delText>$40</w:delText></w:r></w:del><w:moveFrom>${run('moved')}</w:moveFrom><w:ins>${run('$55')}</w:ins>`;
    const { text } = await word(
      p(changes, '<w:rPr><w:del/></w:rPr>') + p(run(' a week.') + run('unseen', '<w:vanish/>')),
    );
    expect(text).toBe('The fee is $55 a week.');
  });

  test('a box that holds a small label over its answer gives both, and heads nothing', async () => {
    const box = (label, answer) => `<w:tc>${p(run(label, '<w:sz w:val="14"/>'))}${p(run(answer))}</w:tc>`;
    const rows = [box('Vessel', 'Heron') + box('Port', 'Eastquay'), box('Hull', 'Steel') + box('Rig', 'Ketch')];
    expect((await word(`<w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join('')}</w:tbl>`)).text).toBe(
      'Vessel: Heron | Port: Eastquay\nHull: Steel | Rig: Ketch',
    );
  });

  test('a web page wrapped in a Word file is read', async () => {
    const links = { 'word/document.xml': { a: ['aFChunk', 'a.html'] } };
    const file = officeFile(
      'word/document.xml',
      { 'word/document.xml': '<w:body/>', 'word/a.html': '<p>Pay weekly.</p>' },
      links,
    );
    expect((await read('a.docx', file)).text).toBe('Pay weekly.');
  });

  test('notes, comments and text boxes are read once, beside their paragraph', async () => {
    const box = `<w:txbxContent>${p(run('Closed in May.'))}</w:txbxContent>`;
    const marks = `<w:r><w:footnoteReference w:id="2"/><w:commentReference w:id="0"/><mc:Choice><a:graphic>${box}</a:graphic></mc:Choice><mc:Fallback>${box}</mc:Fallback></w:r>`;
    const { passages } = await word(p(run('It costs $55') + marks), {
      footnotes: `<w:footnote w:id="2">${p(run('Before tax.'))}</w:footnote>`,
      comments: `<w:comment w:id="0" w:author="Lin">${p(run('Check this.'))}</w:comment>`,
    });
    expect(passages.map(({ text }) => text)).toEqual([
      'It costs $55†\n† Before tax.\n[Comment, Lin] Check this.\n\nClosed in May.',
    ]);
  });

  test('a Wingdings tick and an older drop-down give the answer', async () => {
    const box = (code) => `<w:r><w:sym w:font="Wingdings 2" w:char="${code}"/></w:r>`;
    const entries = ['Timber', 'Steel'].map((word) => `<w:listEntry w:val="${word}"/>`).join('');
    const list = `<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:ddList><w:result w:val="1"/>${entries}</w:ddList></w:ffData></w:fldChar></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>`;
    const { text } = await word(
      p(run('Insured? ') + box('0052') + run('Yes ') + box('00A3') + run('No')) + p(run('Hull: ') + list),
    );
    expect(text).toMatch(/Insured\? ☑ ?Yes ☐ ?No\s+Hull: Steel/);
  });

  test('legal numbering writes every level in digits', async () => {
    const levels =
      '<w:lvl w:ilvl="0"><w:numFmt w:val="chineseCounting"/><w:lvlText w:val="%1、"/></w:lvl><w:lvl w:ilvl="1"><w:isLgl/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1.%2"/></w:lvl>';
    const clause = (text, at) => p(run(text), `<w:numPr><w:ilvl w:val="${at}"/><w:numId w:val="1"/></w:numPr>`);
    const numbering = `<w:abstractNum w:abstractNumId="7">${levels}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num>`;
    expect(
      (await word(clause('须登记。', 0) + clause('须缴费。', 0) + clause('按周缴纳。', 1), { numbering })).text,
    ).toContain('2.1 按周缴纳');
  });

  test('clause numbers and headings come from numbering and styles', async () => {
    const level = (at, format, text) =>
      `<w:lvl w:ilvl="${at}"><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
    const clause = (text, at) => p(run(text), `<w:numPr><w:ilvl w:val="${at}"/><w:numId w:val="1"/></w:numPr>`);
    const { passages } = await word(
      p(run('泊位'), '<w:pStyle w:val="2"/>') + clause('须登记：', 0) + clause('船名；', 1) + clause('须缴费。', 0),
      {
        styles: '<w:style w:styleId="2"><w:name w:val="heading 1"/></w:style>',
        numbering: `<w:abstractNum w:abstractNumId="7">${level(0, 'chineseCounting', '第%1条')}${level(1, 'lowerLetter', '(%2)')}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num>`,
      },
    );
    expect(passages).toEqual([
      { text: '第一条 须登记：\n  (a) 船名；\n第二条 须缴费。', place: { headings: ['泊位'] } },
    ]);
  });

  test('a row keeps its merged label and its caption, and a deleted row is gone', async () => {
    const rows = [
      cell('Pier') + cell('Size') + cell('Fee'),
      cell('North', '<w:vMerge w:val="restart"/>') + cell('Small') + cell('$9'),
      cell('', '<w:vMerge/>') + cell('Large') + cell('$20'),
      `<w:trPr><w:del/></w:trPr>${cell('Old') + cell('Any') + cell('$1')}`,
    ];
    const { passages } = await word(
      `${p(run('Table 4: Fees'))}<w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join('')}</w:tbl>`,
    );
    expect(passages.at(-1)).toMatchObject({
      text: 'Pier: North | Size: Large | Fee: $20',
      place: { headings: ['Table 4: Fees'] },
    });
  });
});

describe('Excel', () => {
  test.each([
    ['1215.5', '"$"#,##0.00', '$1,215.50'],
    ['1215', '[$¥-804]#,##0', '¥1,215'],
    ['1215', '#,##0元', '1,215元'],
    ['-40', '_(* #,##0_);_(* \\(#,##0\\)', '(40)'],
    ['385000', '0\\.0,"万元"', '38.5万元'],
    ['0.075', 10, '7.50%'],
    ['47941', 14, '2031-04-03'],
    ['47941', 31, '2031年4月3日'],
    ['47941', '[DBNum1][$-804]yyyy"年"m"月"d"日";@', '2031年4月3日'],
    ['47941', 'dd.mm.yyyy', '03.04.2031'],
    ['47941', '[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy', '2031-04-03'],
    ['417', '000000', '000417'],
    ['0.30000000000000004', 0, '0.3'],
    ['8613800138000', 0, '8613800138000'],
  ])('%s under %s shows as %s', (value, format, shown) => expect(displayed(value, format)).toBe(shown));

  test('every sheet is read, hidden or not, with its merged cells and real row numbers', async () => {
    const text = (at, value) => `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
    const file = officeFile(
      'xl/workbook.xml',
      {
        'xl/workbook.xml':
          '<workbookPr date1904="1"/><sheet name="Fees" r:id="a"/><sheet name="Sheet2" state="hidden" r:id="b"/>',
        'xl/a.xml': `<row r="2">${text('B2', 'Charges')}</row><row r="4">${text('B4', 'Pier') + text('C4', 'From') + text('D4', 'Fee')}</row>
          <row r="5"><c r="B5" t="s"><v>0</v></c><c r="D5"><v>9</v></c></row><row r="6"><c r="C6" s="1"><v>46479</v></c><c r="D6"><f>D5*2</f><v>18</v></c></row>
          <mergeCell ref="B2:D2"/><mergeCell ref="B5:B6"/>`,
        'xl/b.xml': `<row>${text('A1', 'Ask the master.')}</row>`,
        'xl/s.xml': '<si><r><t>Nor</t></r><r><t>th</t></r><rPh><t>x</t></rPh></si>',
        'xl/f.xml': '<styleSheet><cellXfs><xf/><xf numFmtId="14"/></cellXfs></styleSheet>',
      },
      {
        'xl/workbook.xml': {
          a: ['worksheet', 'a.xml'],
          b: ['worksheet', '/xl/b.xml'],
          s: ['sharedStrings', 's.xml'],
          f: ['styles', 'f.xml'],
        },
      },
    );
    expect((await read('a.xlsx', file)).passages.slice(1)).toMatchObject([
      {
        text: 'Pier: North | From: 2031-04-03 | Fee: 18',
        place: { headings: ['Fees', 'Charges'], sheet: 'Fees', row: 6 },
      },
      { text: 'Ask the master.', place: { headings: [], sheet: 'Sheet2', row: 1 } },
    ]);
  });
});

test('slides are read in the order shown, with their notes and charts', async () => {
  const shape = (type, text) =>
    `<p:sp><p:nvSpPr><p:nvPr><p:ph type="${type}"/></p:nvPr></p:nvSpPr><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:sp>`;
  const point = (value) => `<c:pt idx="0"><c:v>${value}</c:v></c:pt>`;
  const file = officeFile(
    'ppt/presentation.xml',
    {
      'ppt/presentation.xml': '<p:sldIdLst><p:sldId id="1" r:id="b"/><p:sldId id="2" r:id="a"/></p:sldIdLst>',
      'ppt/a.xml': '<p:graphicFrame><a:graphicData><c:chart r:id="c"/></a:graphicData></p:graphicFrame>',
      'ppt/b.xml': shape('body', 'Pay weekly.') + shape('title', 'Fees') + shape('sldNum', '1'),
      'ppt/n.xml': shape('body', 'Mention the deposit.'),
      'ppt/c.xml': `<c:chart><c:ser><c:tx>${point('Taken')}</c:tx><c:cat>${point('2030')}</c:cat><c:val><c:formatCode>0%</c:formatCode>${point(0.4)}</c:val></c:ser></c:chart>`,
    },
    {
      'ppt/presentation.xml': { a: ['slide', 'a.xml'], b: ['slide', 'b.xml'] },
      'ppt/a.xml': { c: ['chart', 'c.xml'] },
      'ppt/b.xml': { n: ['notesSlide', 'n.xml'] },
    },
  );
  expect((await read('a.pptx', file)).passages).toMatchObject([
    { text: 'Pay weekly.\n\n[Notes] Mention the deposit.', place: { headings: ['Fees'], slide: 1 } },
    { text: '2030 | Taken: 40%', place: { headings: [], slide: 2 } },
  ]);
});
