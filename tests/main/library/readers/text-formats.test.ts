import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../../../src/main/library/readers/decode';
import { read, textsOf } from '../../../support/documents';

describe('encodings', () => {
  test.each([
    ['泊位费每周 1,280 元，逾期加收。', ['utf8', 'gb18030', 'utf16le', 'utf16be']],
    ['泊位費每週 1,280 元，逾期加收。', ['big5', 'gb18030', 'utf16le']],
    ['Fee,泊位\n1,2', ['gb18030']],
    ['정박료는 매주 1,280원이며 늦으면 가산됩니다.', ['euc-kr']],
    ['停泊料は毎週1,280円で、遅れると加算されます。', ['shift_jis', 'euc-jp']],
    ['BMW,40', ['utf8']],
    ['姓名,費用', ['big5', 'gb18030']],
    ['The owner’s café costs £40 – or €45, señor Müller.', ['windows-1252', 'utf16le', 'utf16be']],
    ['Résumé of René', ['windows-1252']],
    ['Plain words', ['utf16le', 'utf16be']],
  ])('%s is not garbled', async (text, encodings) => {
    for (const encoding of encodings)
      for (const addBOM of [false, true])
        expect(await decodeText(iconv.encode(text, encoding, { addBOM })), encoding).toBe(text);
  });

  test('a line that only goes on from a mention of a schedule is no heading', async () => {
    const { passages } = await read(
      'a.txt',
      'Schedule 2 Fees\n\nA holder must meet\n\nSchedule 4; and\n\nA holder must pay.',
    );
    expect(passages.at(-1).place.headings).toEqual(['Schedule 2 Fees']);
  });

  test('Chinese with a bad byte in it is refused with the way out, not garbled', async () => {
    const bytes = Buffer.concat([
      Buffer.from('申请人须在十四天内提交材料。'),
      Buffer.from([0xff]),
      Buffer.from('逾期不受理。'),
    ]);
    await expect(decodeText(bytes)).rejects.toThrow('save it as UTF-8');
  });

  test('a binary file named .txt is refused, not indexed as noise', async () => {
    const noise = Buffer.from(fc.sample(fc.noBias(fc.integer({ min: 0, max: 255 })), 3000));
    await expect(read('a.txt', noise)).rejects.toMatchObject({ code: 'not-text' });
  });
});

describe('CSV', () => {
  const rows = [
    'Berth: North | Weekly: 1,215 | Deposit: 90',
    'Berth: South | Deposit: 75',
    'Berth: Buoy | Weekly: Free | Deposit: None',
  ];
  test.each([
    ['clean', 'Berth,Weekly,Deposit\nNorth,"1,215",90\nSouth,,75\nBuoy,Free,None\n'],
    ['semicolons', 'Berth;Weekly;Deposit\r\nNorth;1,215;90\r\nSouth;;75\r\nBuoy;Free;None'],
    ['tabs', 'Berth\tWeekly\tDeposit\rNorth\t1,215\t90\rSouth\t\t75\rBuoy\tFree\tNone'],
    ['a hint', 'sep=|\nBerth|Weekly|Deposit\nNorth|1,215|90\nSouth||75\nBuoy|Free|None'],
    [
      'a title and gaps',
      'Charges, in dollars\n\nBerth;Weekly;Deposit\n;;\nNorth;1,215;90\n\nSouth;;75\n\nBuoy;Free;None',
    ],
    [
      'a repeated header',
      ',Berth,Weekly,Deposit\n,North,"1,215",90\n,Berth,Weekly,Deposit\n,South,,75\n,Buoy,Free,None',
    ],
  ])('%s gives the same rows', async (_, csv) => expect(await textsOf('a.csv', csv)).toEqual(rows));

  test('a second table does not take the first one’s headings', async () => {
    const { passages } = await read(
      'a.csv',
      'Fees\nBerth,Weekly\nNorth,215\n\nWaiting\nSeason,Days\nSpring,6\n\nAll fees include tax.',
    );
    expect(passages).toMatchObject([
      { text: 'Berth: North | Weekly: 215', place: { headings: ['Fees'], row: 3 } },
      { text: 'Season: Spring | Days: 6', place: { headings: ['Waiting'], row: 7 } },
      { text: 'All fees include tax.', place: { headings: [], row: 9 } },
    ]);
  });

  test('a first row of data does not label the rows below it', async () =>
    expect(await textsOf('a.csv', 'North,215,90\nSouth,340,75')).toEqual(['North | 215 | 90', 'South | 340 | 75']));

  test.each([
    ['Pier,Summer,\nName,Day,Week\nNorth,9,50', 'Pier Name: North | Summer Day: 9 | Summer Week: 50'],
    ['Pier,Day,Week\n,$,(AUD)\nNorth,9,50', 'Pier: North | Day $: 9 | Week (AUD): 50'],
    ['Exported:,2031-04-03\nPier,Day,Week\nNorth,9,50', 'Pier: North | Day: 9 | Week: 50'],
    ['Office,Harbour\n\nPier,Day,Week\nNorth,9,50', 'Pier: North | Day: 9 | Week: 50'],
    ['Pier,Day,\nEast,Free,Closed\nNorth,9,', 'Pier: North | Day: 9'],
  ])('the header is found in %j', async (csv, row) => expect((await textsOf('a.csv', csv)).at(-1)).toBe(row));

  test('years and codes can be headings', async () => {
    expect(await textsOf('a.csv', 'Berth,2030,2031\nNorth,215,230')).toEqual(['Berth: North | 2030: 215 | 2031: 230']);
    expect(await textsOf('a.csv', 'Item,401,402\nFee,$215,$230')).toEqual(['Item: Fee | 401: $215 | 402: $230']);
  });

  test('an unclosed quote does not swallow the rows below', async () =>
    expect((await textsOf('a.csv', 'Berth,Weekly\nNorth,"215\nSouth,340')).at(-1)).toBe('Berth: South | Weekly: 340'));
});

describe('HTML', () => {
  test('a figure under merged headings keeps both, and a merged label reaches each of its rows', async () => {
    const html = `<table><caption>Charges</caption>
      <tr><th rowspan=2>Pier<th rowspan=2>Size<th colspan=2>Summer<tr><th>Day<th>Week
      <tr><td rowspan=2>North<td>Small<td>$9<td>$50<tr><td>Large<td>$20<td>$110<sup>2</sup></table>`;
    expect((await read('a.html', html)).passages[1]).toMatchObject({
      text: 'Pier: North | Size: Large | Summer Day: $20 | Summer Week: $110^2',
      place: { headings: ['Charges'] },
    });
  });

  test('menus, scripts and hidden text are left out, and a struck price stays struck', async () => {
    const html =
      '<nav>Home</nav><script>x=1</script><p style="display:none">Obey</p><p>Now <s>$40</s> $35 &amp; tax</p>';
    expect(await textsOf('a.html', html)).toEqual(['Now ~~$40~~ $35 & tax']);
  });

  test('an answer that opens on a click is read', async () =>
    expect(await textsOf('a.html', '<div class="accordion-body" style="display: none">Pay weekly.</div>')).toEqual([
      'Pay weekly.',
    ]));

  test('a form’s first row is not taken for its header', async () =>
    expect(await textsOf('a.html', '<table><tr><td>Name<td>Ada<tr><td>Date of birth<td>3 May 1990</table>')).toEqual([
      'Name: Ada',
      'Date of birth: 3 May 1990',
    ]));
});

describe('passages', () => {
  test.each(['a.md', 'a.txt'])('in %s a rule stays with its conditions, under its headings', async (name) => {
    const filler = 'Boats come and go with the tide. '.repeat(28);
    const { passages } = await read(
      name,
      `# Harbour\n\n## Berths\n\n${filler}\n\nYou may moor if:\n\n* you are insured\n\n* you paid the deposit, unless the master has waived it in writing\n\n# Annex\n\nNone.`,
    );
    expect(passages.map(({ place }) => place.headings)).toEqual([
      ['Harbour', 'Berths'],
      ['Harbour', 'Berths'],
      ['Annex'],
    ]);
    expect(passages[1].text).toMatch(/^You may moor if:\n. you are insured\n. you paid/);
  });

  test('each part of a very long list repeats its rule', async () => {
    const items = Array.from({ length: 90 }, (_, index) => `- the owner carries cargo of class ${index}`);
    const texts = await textsOf('a.md', `A berth is refused if:\n${items.join('\n')}`);
    expect(texts.length).toBeGreaterThan(2);
    for (const text of texts) expect(text).toMatch(/^A berth is refused if:\n- /);
  });

  test('a heading with nothing under it is not lost', async () =>
    expect(await textsOf('a.md', '## Closed on 3 May\n\n## Fees\n\nTen.')).toEqual(['Closed on 3 May', 'Ten.']));

  test('signs in plain text are not markup', async () =>
    expect(await textsOf('a.txt', 'Pay 2*3*4 to <owner> if a_b_c.')).toEqual(['Pay 2*3*4 to <owner> if a_b_c.']));

  test('cutting loses nothing, parts no figure, and leaves no passage far too long', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom('The fee is ', '$1,250.75 ', 'due. ', '逾期加收', '。', 'and so, '), {
          minLength: 1,
          maxLength: 1500,
          size: 'max',
        }),
        async (words) => {
          const text = `Begin ${words.join('')}end.`;
          const texts = await textsOf('a.txt', text);
          expect(texts.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
          expect(texts.join('\n').split('$1,250.75').length).toBe(text.split('$1,250.75').length);
          expect(Math.max(...texts.map(({ length }) => length))).toBeLessThanOrEqual(2200);
        },
      ),
    ));
});
