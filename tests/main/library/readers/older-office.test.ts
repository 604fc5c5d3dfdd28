import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { openCompoundFile } from '../../../../src/main/library/readers/office/compound-file';
import { fixture, read } from '../../../support/documents';

// One letter, saved by LibreOffice in both formats.
describe.each(['mooring.doc', 'mooring.odt'])('%s', (name) => {
  const lines = async () => (await read(name)).text.split('\n').map((line) => line.trim());

  test('keeps its Chinese, and its clause numbers past an interruption', async () =>
    expect((await lines()).filter(Boolean).slice(0, 7)).toEqual([
      'Mooring terms 泊位条款',
      '1. Charges',
      '1.1 The owner pays in two parts:',
      '(a) half on arrival; and',
      '(b) half on leaving.',
      '船主须于五月三日前付款。',
      '1.2 A late payment costs $15.',
    ]));

  test('marks struck fees, and leaves out deleted and hidden words', async () => {
    expect(await lines()).toContain('The fee is ~~$410~~ $385 and the levy ~~$70~~ $55.');
    expect(await lines()).toContain('The deposit is $650^2');
  });

  test('gives its ticks and choices', async () =>
    expect(await lines()).toEqual(
      expect.arrayContaining(['是否投保：☐是 ☑否', 'Ever seized? ☐ Yes ☑ No', 'Hull: Steel']),
    ));

  test('gives each row with its headings and its merged label', async () => {
    const { passages, doubts } = await read(name);
    expect(passages.filter(({ cells }) => cells).map(({ text }) => text)).toEqual([
      '码头: 北区 | Berth: Short | Fee: $1,215',
      '码头: 北区 | Berth: Long | Fee: $1,840',
    ]);
    expect(doubts).toBeUndefined();
  });
});

describe('a damaged file', () => {
  const saying = (words: string) => [{ en: expect.stringContaining(words) }];
  const doc = () => readFileSync(fixture('mooring.doc'));
  function docWith(stream: string, change: (content: Buffer) => Buffer) {
    const file = openCompoundFile(doc());
    return read('a.doc', file.withStream(stream, change(file.stream(stream))));
  }
  function odtCutAt(end: (xml: Buffer) => number) {
    const parts = unzipSync(readFileSync(fixture('mooring.odt')));
    const xml = Buffer.from(parts['content.xml']);
    return read('a.odt', zipSync({ ...parts, 'content.xml': xml.subarray(0, end(xml)) }));
  }

  test.each(['mooring.doc', 'mooring.odt'])('%s is refused when its end is lost', (name) =>
    expect(read(name, readFileSync(fixture(name)).subarray(0, -2000))).rejects.toMatchObject({ code: 'damaged' }),
  );

  test('.doc is read with a doubt when its form fields are wiped', async () => {
    const { text, doubts } = await docWith('Data', (data) => data.fill(0x05));
    expect(text).toContain('A late payment costs $15.');
    expect(doubts).toMatchObject(saying('Save it as .docx'));
  });

  test('.doc is read with a doubt when its formats are wiped', async () => {
    const markedDeleted = Buffer.from([0, 8, 1]);
    const { doubts } = await docWith('WordDocument', (main) => {
      const page = main.indexOf(markedDeleted, 2048) & ~511;
      return main.fill(0, page, page + 512);
    });
    expect(doubts).toMatchObject(saying('deleted words may show'));
  });

  test('.doc is read with a doubt when some of its words are wiped', async () => {
    const words = Buffer.from('A late payment costs', 'utf16le');
    const wipe = (main: Buffer) => main.fill(0, main.indexOf(words), main.indexOf(words) + words.length);
    expect((await docWith('WordDocument', wipe)).doubts).toMatchObject(saying('may be missing'));
  });

  test('.doc whose blocks form a loop is not followed round it', () => {
    const bytes = doc();
    const blockAt = (number: number) => 512 * (number + 1);
    const [links, directory] = [0x4c, 0x30].map((at) => blockAt(bytes.readUInt32LE(at)));
    const first = bytes.readUInt32LE(directory + 0x74);
    bytes.writeUInt32LE(first, links + 4 * first);
    expect(() => openCompoundFile(bytes)).toThrow('loop');
  });

  test('.odt is read with a doubt when its text breaks off', async () =>
    expect((await odtCutAt((xml) => xml.indexOf('$385') + 3)).doubts).toMatchObject(saying('cut short')));

  test('.rtf is read with a doubt when it breaks off', async () =>
    expect((await read('a.rtf', String.raw`{\rtf1 The fee is $1,6`)).doubts).toMatchObject(saying('cut short')));
});

describe('OpenDocument', () => {
  const names = Object.entries({ office: 'office', draw: 'drawing', text: 'text', style: 'style' })
    .map(([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
    .join(' ');
  const file = (kind: string, body: string, others = {}) =>
    zipSync({
      mimetype: strToU8(`application/vnd.oasis.opendocument.${kind}`),
      'content.xml': strToU8(
        `<office:document-content ${names}><office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`,
      ),
      ...others,
    });

  test('gives one bullet to a list that starts at an inner level', async () => {
    const list = (item: string) => `<text:list><text:list-item>${item}</text:list-item></text:list>`;
    expect((await read('a.odt', file('text', list(list('<text:p>in cash</text:p>'))))).text).toBe('- in cash');
  });

  const styled = (styles: string) => ({
    'styles.xml': strToU8(
      `<office:document-styles ${names}><office:styles>${styles}</office:styles></office:document-styles>`,
    ),
  });

  test('resumes the list that it names, past another of the same style', async () => {
    const style = `<text:list-style style:name="L"><text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix="."/></text:list-style>`;
    const list = (settings: string, ...items: string[]) =>
      `<text:list text:style-name="L" ${settings}>${items.map((item) => `<text:list-item><text:p>${item}</text:p></text:list-item>`).join('')}</text:list>`;
    const body = list('xml:id="a"', 'moor;', 'pay;') + list('', 'in cash;') + list('text:continue-list="a"', 'leave.');
    expect((await read('a.odt', file('text', body, styled(style)))).text).toMatch(/1\. in cash;\s+3\. leave\.$/);
  });

  test('leaves out a hidden paragraph, but for what it shows again', async () => {
    const style = (name: string, family: string, display: string) =>
      `<style:style style:name="${name}" style:family="${family}"><style:text-properties text:display="${display}"/></style:style>`;
    const styles = `${style('Hid', 'paragraph', 'none')}${style('Seen', 'text', 'true')}<style:style style:name="P" style:family="paragraph" style:parent-style-name="Hid"/>`;
    const body = `<text:p text:style-name="P">It was $410.</text:p>
      <text:p text:style-name="Hid">Offer $300. <text:span text:style-name="Seen">It is $385.</text:span></text:p>`;
    expect((await read('a.odt', file('text', body, styled(styles)))).text).toBe('It is $385.');
  });

  test('does not take the picture that a slide keeps of its table for an attachment', async () => {
    const preview = 'Pictures/TablePreview1.svm';
    const page = `<draw:page><draw:frame><draw:text-box><text:p>Pay weekly.</text:p></draw:text-box></draw:frame>
      <draw:frame><draw:image xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="${preview}"/></draw:frame></draw:page>`;
    const { text, doubts } = await read('a.odp', file('presentation', page, { [preview]: strToU8('VCLMTF') }));
    expect({ text, doubts }).toEqual({ text: 'Pay weekly.' });
  });
});

describe('RTF', () => {
  const fonts = String.raw`{\fonttbl{\f0\froman Times;}{\f3\fnil\fcharset2{\*\panose 0502}Wingdings 2;}{\f4\fcharset2 Symbol;}}`;
  const textOf = async (body: string) => (await read('a.rtf', String.raw`{\rtf1\ansi${fonts}\f0 ${body}\par}`)).text;
  const field = (settings: string) => String.raw`{\field{\*\fldinst {FORM}{{\*\formfield{${settings}}}}}{\fldrslt }}`;

  test('leaves out deleted and hidden words', async () =>
    expect(await textOf(String.raw`Pay {\deleted $80}{\revised $65}\v  or less\v0 {\super 2} \u20803\'3f`)).toBe(
      'Pay $65^2 元',
    ));

  test('leaves out a deleted dash, and one that only stands in for another', async () =>
    expect(await textOf(String.raw`Pay 5{\deleted \endash 6}0\u8212\emdash now`)).toBe('Pay 50—now'));

  test('gives ticks and choices', async () => {
    const [off, on] = [0, 1].map((usual) => field(String.raw`\fftype1\ffres25{\*\ffname A}\ffdefres${usual}`));
    expect(await textOf(`Seized? ${off} Yes ${on} No`)).toBe('Seized? ☐ Yes ☑ No');
    expect(await textOf(String.raw`{\f3 R} Yes {\f3 \'a3} No`)).toBe('☑ Yes ☐ No');
    expect(await textOf(`Hull: ${field(String.raw`\fftype2\ffres1{\*\ffl Timber}{\*\ffl Steel}`)}`)).toBe(
      'Hull: Steel',
    );
  });

  test('gives numbers and bullets as they were shown', async () =>
    expect(
      await textOf(String.raw`{\listtext 4.2\tab}\pard\ls1 Pay weekly.\par{\listtext\f4 \'b7\tab}\pard\ls2 in cash`),
    ).toBe('4.2 Pay weekly.\n• in cash'));
});
