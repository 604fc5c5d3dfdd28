import { readFileSync } from 'node:fs';
import { PDFDocument } from '@cantoo/pdf-lib';
import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { fixture, pdfFile, read, typed } from '../../../support/documents';

const textOf = async (...streams: string[]) => (await read('a.pdf', pdfFile(streams))).text;
const box = (x: number, y: number, width: number, height = width) => `${x} ${y} ${width} ${height} re S\n`;
const line = (x: number, y: number, toX: number, toY = y) => `${x} ${y} m ${toX} ${toY} l S\n`;

describe('a printed form gives each answer with its label', () => {
  const ANSWERS = [
    ['Vessel', 'HERON'],
    ['Home port', 'EASTQUAY'],
    ['Hull', 'STEEL'],
    ['Year built', '1998'],
  ];
  type Draw = (label: string, value: string, x: number, y: number) => string;
  const layouts: Record<string, Draw> = {
    'inside a ruled box': (label, value, x, y) =>
      box(x, y, 180, 40) + typed(label, x + 3, y + 28, 7) + typed(value, x + 5, y + 8),
    'over boxes that touch': (label, value, x, y) =>
      box(x, y, 180, 18) + typed(label, x, y + 22, 8) + typed(value, x + 5, y + 5),
    'over a shaded box': (label, value, x, y) =>
      `.9 g ${x} ${y} 170 18 re f 0 g\n${typed(label, x, y + 22, 8)}${typed(value, x + 5, y + 5)}`,
    'under a line': (label, value, x, y) =>
      line(x, y, x + 170) + typed(label, x, y - 9, 7) + typed(value, x + 5, y + 3),
    'over a comb': (label, value, x, y) =>
      typed(label, x, y + 22, 8) +
      Array.from(
        { length: 9 },
        (_, at) => box(x + 18 * at, y, 18) + typed(value[at] ?? '', x + 18 * at + 5, y + 5),
      ).join(''),
  };
  test.each(Object.entries(layouts))('%s', async (_, draw) => {
    const page = ANSWERS.map(([label, value], at) => draw(label, value, 60 + 180 * (at % 2), 600 - 40 * (at >> 1)));
    expect(await textOf(page.join(''))).toBe('Vessel: HERON | Home port: EASTQUAY\nHull: STEEL | Year built: 1998');
  });

  test('or in its sentence, on a drawn line', async () => {
    const sentence = ([before, value, after]: string[], y: number) =>
      typed(before, 72, y) + line(112, y - 2, 250) + typed(value, 150, y + 1) + typed(after, 254, y);
    expect(
      await textOf(
        sentence(['I name', 'Ada Quill', 'as keeper.'], 600) + sentence(['I will pay', '$310', 'a month.'], 580),
      ),
    ).toMatch(/^I name Ada Quill as keeper\.\s+I will pay \$310 a month\.$/);
  });

  test('but a line under a table’s last row labels nothing', async () =>
    expect(
      await textOf(
        typed('North', 72, 600) + typed('$40', 200, 600) + line(70, 597, 300) + typed('Harbour office', 72, 588, 7),
      ),
    ).toMatch(/North\W+\$40\s+Harbour office/));
});

describe('a choice', () => {
  const cross = (x: number, y: number) => box(x, y, 9) + line(x, y, x + 9, y + 9) + line(x, y + 9, x + 9, y);

  test('takes its answer from the head of its column', async () => {
    const heads = typed('Yes', 297, 620) + typed('No', 348, 620);
    const first = typed('Was it seized?', 72, 600) + box(300, 599, 9) + cross(350, 599);
    const second = typed('Is it insured?', 72, 580) + cross(300, 579) + box(350, 579, 9);
    expect(await textOf(heads + first + second)).toBe('Was it seized? ☐ Yes ☑ No\nIs it insured? ☑ Yes ☐ No');
  });

  test('whose first answer runs on from the question is not turned round', async () =>
    expect(
      await textOf(typed('Was it seized? No', 72, 600) + cross(165, 599) + typed('Yes', 180, 600) + box(204, 599, 9)),
    ).toBe('Was it seized? ☑ No ☐ Yes'));

  test('may be a box that is filled in', async () =>
    expect(
      await textOf(
        `${typed('Was it seized?', 72, 600) + box(200, 599, 9) + typed('Yes', 213, 600)}250 599 9 9 re B\n${typed('No', 263, 600)}`,
      ),
    ).toBe('Was it seized? ☐ Yes ☑ No'));

  test('may be a coloured tile with a stroke on it, as a browser prints it', async () => {
    const tile = '0 .4 1 rg 250 599 9 9 re f 1 G 252 604 m 254 601 l 258 607 l S 0 g 0 G\n';
    const question = typed('Was it seized?', 72, 600) + box(200, 599, 9) + typed('Yes', 213, 600);
    expect(await textOf(question + tile + typed('No', 263, 600))).toBe('Was it seized? ☐ Yes ☑ No');
  });

  test('keeps its own caption when it stands on a line between rows', async () =>
    expect(
      await textOf(typed('Cover', 72, 600) + line(104, 596, 400) + cross(116, 599) + typed('Insured abroad', 130, 600)),
    ).toMatch(/^Cover\W+☑ Insured abroad$/));

  test('may be a dot in its box, which is no bullet', async () => {
    const dotted = `${box(72, 579, 9)}74.5 581.5 4 4 re f\n${typed('Timber', 85, 580)}`;
    expect(await textOf(box(72, 599, 9) + typed('Steel', 85, 600) + dotted)).toBe('☐ Steel\n☑ Timber');
  });

  test.each([
    ['Was it seized? No ☑ Yes ☐', 'Was it seized? ☑ No ☐ Yes'],
    ['Yes ☐ No ☒', '☐ Yes ☒ No'],
    ['船型：帆船☐ 游艇☑ 投保：是☑ 否☐', '船型：☐ 帆船 ☑ 游艇 投保：☑ 是 ☐ 否'],
    ['Was it seized? ☑ No ☐ Yes', 'Was it seized? ☑ No ☐ Yes'],
    ['Was it seized? ☑ No ☐ Yes ☐', 'Was it seized? ☑ No ☐ Yes ☐'],
  ])('typed as %s has each box before its answer', async (given, shown) =>
    expect((await read('a.html', `<p>${given}</p>`)).text).toBe(shown),
  );

  test.each([
    'Ever seized ☐ Yes ☑ No Details attached ☐',
    'History: Ever seized ☐ Yes ☑ No Details attached ☐',
    'Seized ☐ Yes ☑ No Attached: details ☐',
    '曾被扣押☐是☑否，已附详情☐',
    'Not insured ☑ Insured ☐',
  ])('typed as %s could be read two ways, and stays as written', async (given) =>
    expect((await read('a.html', `<p>${given}</p>`)).text).toBe(given),
  );
});

describe('a lone figure under a label', () => {
  const page = (label: string, figure: string) =>
    typed(label, 72, 770) + typed(figure, 72, 748) + typed(`See ${figure} below.`, 72, 400);

  test('stays though it equals the page’s number', async () =>
    expect(await textOf(page('Crew aboard', '1'))).toMatch(/^Crew aboard\s+1\s+See/));

  test('keeps a label that every page repeats', async () =>
    expect(await textOf(page('Crew aboard', '14'), page('Crew aboard', '9'))).toMatch(/aboard\s+14[\s\S]+aboard\s+9/));

  test('goes with a running header when it counts the pages', async () =>
    expect(await textOf(page('Harbour rules', '1'), page('Harbour rules', '2'))).toMatch(
      /^See 1 below\.\s+See 2 below\.$/,
    ));
});

describe('a cancelled fee', () => {
  const [start, old, retyped] = [typed('The fee is', 72, 600), typed('$410', 125, 600), typed('$385', 125, 600)];

  test('is marked when the stroke slants', async () =>
    expect(await textOf(start + old + line(124, 599, 151, 609))).toBe('The fee is ~~$410~~'));

  test.each([
    [
      'a rounded box',
      `${old}1 g 125 596 m 153 596 l 155 596 155 596 155 598 c 155 611 l 123 611 l 123 598 l 123 596 123 596 125 596 c f 0 g\n`,
    ],
    ['its own colour', `1 g ${old} 0 g\n`],
    ['a clip', `q 0 0 9 9 re W n ${old} Q\n`],
  ])('is gone when %s hides it', async (_, hidden) =>
    expect(await textOf(start + hidden + retyped)).toBe('The fee is $385'),
  );

  test.each([
    ['white', 'The fee is'],
    ['#ff000040', 'The fee is $410'],
  ])('under a %s picture reads %s', async (colour, shown) => {
    const canvas = createCanvas(20, 10);
    Object.assign(canvas.getContext('2d'), { fillStyle: colour }).fillRect(0, 0, 20, 10);
    const pdf = await PDFDocument.load(Buffer.from(pdfFile([start + old])));
    pdf.getPage(0).drawImage(await pdf.embedPng(await canvas.encode('png')), { x: 123, y: 596, width: 32, height: 15 });
    expect((await read('a.pdf', await pdf.save())).text).toBe(shown);
  });
});

test('a scanner’s English layer under a Chinese scan is not read', async () => {
  const pdf = await PDFDocument.load(Buffer.from(pdfFile([typed('FRER AEE 2031 RAR', 72, 600)])));
  const scan = await pdf.embedJpg(new Uint8Array(readFileSync(fixture('sealed-zh.jpg'))));
  pdf.getPage(0).drawImage(scan, { x: 0, y: 800 - (600 * scan.height) / scan.width, ...scan.scale(600 / scan.width) });
  const { text } = await read('a.pdf', await pdf.save());
  expect(text).toContain('2031年4月18日');
  expect(text).not.toContain('FRER');
});

describe('a table', () => {
  test.each([
    ['2030 fee', '2031 fee'],
    ['2030年费用', '2031年费用'],
  ])('keeps the headings %s and %s, which start with figures', async (old, next) =>
    expect((await read('a.csv', `Pier,${old},Berth,${next}\nNorth,$85,Long,$90\nSouth,$60,Short,$65`)).text).toContain(
      `Pier: North | ${old}: $85 | Berth: Long | ${next}: $90`,
    ),
  );

  const table = async (...rows: string[]) =>
    (await read('a.html', `<table>${rows.map((row) => `<tr><td>${row.replaceAll(';', '<td>')}`).join('')}</table>`))
      .text;

  test('of labels and values has no headings', async () => {
    expect(
      await table('Vessel;Heron;Hull;Steel', 'Launched;3 May 1998;Value;$76,500', 'Crew;14;Port;Eastquay'),
    ).toContain('\nLaunched | 3 May 1998 | Value | $76,500\n');
    expect(await table('Vessel;Heron', 'Licence;0042 7781', 'Owing;$180')).toBe(
      'Vessel: Heron\nLicence: 0042 7781\nOwing: $180',
    );
  });

  test('takes its headings from below a box of details', async () =>
    expect(
      await table('船名;白鹭;船龄;12年', '船籍;厦门;材质;钢', '项目;读数;单位;上限', '油压;4.2;巴;6', '水温;81;度;95'),
    ).toMatch(/\n船籍 \| 厦门 \| 材质 \| 钢\n[\s\S]*项目: 水温 \| 读数: 81 \| 单位: 度 \| 上限: 95$/));

  test('takes units from a second row, where a dash is none', async () =>
    expect((await read('a.csv', 'Pier,Fee,Share\n,$,-\nNorth,40,0.5\nSouth,55,0.2')).text).toContain(
      'Pier: North | Fee $: 40 | Share: 0.5',
    ));

  test('keeps a centred heading over a column of short and long entries', async () => {
    const row = (name: string, rule: string, y: number, x = 150) => typed(name, 72, y) + typed(rule, x, y);
    const rows =
      row('Pier', 'Rule', 600, 250) +
      row('South', '20:00', 580) +
      row('North', 'Boats must leave by 18:00 each day', 560);
    expect(await textOf(rows)).toMatch(/Pier: South \| Rule: 20:00\n/);
  });

  const rowsAt = (xs: number[], top: number, ...rows: string[]) =>
    rows.flatMap((row, at) => row.split(';').map((cell, column) => typed(cell, xs[column], top - 18 * at))).join('');

  test('ends at the title of another whose columns stand elsewhere', async () => {
    const first = rowsAt([72, 200], 600, 'Pier;Fee', 'North;$40', 'South;$55');
    const second = rowsAt([72, 280, 380], 526, 'Boat;Crew;Length', 'Heron;14;22', 'Egret;11;19');
    expect(await textOf(first + typed('Fleet', 72, 544) + second)).toMatch(
      /Pier: South \| Fee: \$55\s+Fleet\s[\s\S]*Boat: Egret \| Crew: 11 \| Length: 19$/,
    );
  });
});

test('a web page’s nested counters are numbered as shown', async () => {
  const page =
    '<style>li::before{content:counters(item,".") " "}</style><ol><li>Fees<li>Refunds<ol><li>None.</ol></ol>';
  expect((await read('a.html', page)).text).toBe('1 Fees\n2 Refunds\n  2.1 None.');
});
