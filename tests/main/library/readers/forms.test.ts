import { readFileSync } from 'node:fs';
import { PDFDocument, PDFName, PDFString, StandardFonts } from '@cantoo/pdf-lib';
import { describe, expect, test } from 'vitest';
import { fixture, pdfFile, read, typed } from '../../../support/documents';

/** The text of a one-page PDF that `draw` fills in. */
async function drawn(draw) {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage([600, 800]);
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const print = (text, x, y) => page.drawText(text, { x, y, size: 11, font });
  await draw({ pdf, page, print, form: pdf.getForm() });
  return read('a.pdf', await pdf.save());
}

function answer({ form, page }, name, text, x, y, width = 140) {
  const field = form.createTextField(name);
  field.setText(text);
  field.addToPage(page, { x, y, width, height: 16, borderWidth: 0 });
}

const textOf = async (stream) => (await read('a.pdf', pdfFile([stream]))).text;

describe('a filled form', () => {
  test('gives each answer with the label above its own box', async () => {
    const { text } = await drawn((on) => {
      for (const [at, [label, value]] of [
        ['Vessel name', 'Heron'],
        ['Home port', 'Eastquay'],
        ['Year built', '1998'],
      ].entries()) {
        on.print(label, 60 + 170 * at, 620);
        answer(on, `f${at}`, value, 60 + 170 * at, 598);
      }
    });
    expect(text).toMatch(/Vessel name\W+Heron\W+Home port\W+Eastquay\W+Year built\W+1998/);
  });

  test('keeps what was typed on a blank in its sentence', async () => {
    const { text } = await drawn((on) => {
      on.print('I appoint ____________________ as the keeper of my vessel.', 60, 600);
      answer(on, 'keeper', 'Ada Quill', 106, 597, 120);
    });
    expect(text).toMatch(/I appoint Ada Quill as the keeper/);
  });

  test('gives the chosen answer, and a drop-down’s words for its code', async () => {
    const { text } = await drawn(({ pdf, page, print, form }) => {
      print('Has the vessel ever been seized?', 60, 600);
      for (const [at, word] of ['No', 'Yes'].entries()) {
        const box = form.createCheckBox(word);
        box.addToPage(page, { x: 260 + 60 * at, y: 598, width: 10, height: 10 });
        print(word, 274 + 60 * at, 600);
        if (word === 'No') box.check();
      }
      print('Kind of hull:', 60, 560);
      const list = form.createDropdown('hull');
      list.addToPage(page, { x: 130, y: 556, width: 120, height: 16 });
      const option = (code, words) => ({ value: PDFString.of(code), display: PDFString.of(words) });
      list.acroField.setOptions([option('01', 'Timber'), option('04', 'Steel')]);
      list.acroField.dict.set(PDFName.of('V'), PDFString.of('04'));
      pdf.getForm().markFieldAsClean(list.ref);
    });
    expect(text).toMatch(/seized\? ☑ No ☐ Yes/);
    expect(text).toMatch(/Kind of hull: Steel/);
  });

  test('is read from its XFA data when only Adobe Reader could show it', async () => {
    const xfa = `<xdp:xdp xmlns:xdp="http://ns.adobe.com/xdp/"><template><subform name="form" layout="tb">
      <field name="port"><caption><value><text>Home port</text></value></caption></field></subform></template>
      <xfa:datasets xmlns:xfa="http://www.xfa.org/schema/xfa-data/1.0/"><xfa:data><form><port>Eastquay</port></form></xfa:data></xfa:datasets></xdp:xdp>`;
    const pdf = await PDFDocument.load(
      Buffer.from(pdfFile([typed('The document you are trying to load requires Adobe Reader 8.', 60, 600)])),
    );
    const XFA = pdf.context.register(pdf.context.stream(xfa));
    pdf.catalog.set(PDFName.of('AcroForm'), pdf.context.obj({ Fields: [], XFA }));
    expect((await read('a.pdf', await pdf.save({ updateFieldAppearances: false }))).text).toBe('Home port: Eastquay');
  });

  test('saved as a web page keeps its inputs, and its lettered clauses', async () => {
    const page = `<p><label>Home port <input value="Eastquay"></label></p>
      <p>Hull <select><option value="01">Timber<option value="04" selected>Steel</select></p>
      <ol type="a"><li>Pay weekly.<li>Keep a light.</ol>`;
    expect((await read('a.html', page)).text).toMatch(
      /Eastquay[\s\S]*Hull\W+Steel[\s\S]*a[.)] Pay weekly\.\n\(?b[.)] Keep/,
    );
  });
});

describe('what a page shows', () => {
  test('a lone figure is no page number', async () =>
    expect(await textOf(typed('Total berths claimed', 72, 760) + typed('47', 72, 740))).toMatch(/claimed\s+47/));

  test('a struck fee is marked, and a covered one is gone', async () => {
    const fee = typed('The fee is', 72, 600) + typed('$410', 125, 600);
    expect(await textOf(`${fee}${typed('$385', 155, 600)}124 604 m 151 604 l S\n`)).toBe('The fee is ~~$410~~ $385');
    expect(await textOf(`${fee}1 g 123 596 34 15 re f 0 g\n${typed('$385', 125, 600)}`)).toBe('The fee is $385');
  });

  test('bold made by printing twice is read once', async () =>
    expect(await textOf(typed('Total 7300', 72, 600) + typed('Total 7300', 72.3, 600))).toBe('Total 7300'));

  test('a scan pasted beside text is read, and so is an attached file', async () => {
    const { text } = await drawn(async ({ pdf, page, print }) => {
      print('The receipt that the owner sent to the harbour office is pasted below.', 60, 720);
      page.drawImage(await pdf.embedPng(readFileSync(fixture('receipt.png'))), {
        x: 60,
        y: 480,
        width: 480,
        height: 192,
      });
      await pdf.attach(Buffer.from('The survey lapses in June.'), 'survey.txt');
    });
    expect(text).toMatch(/pasted below[\s\S]*\$475[\s\S]*survey lapses in June/);
  });

  test('the date under a red seal is read, with a doubt', async () => {
    const { text, doubts } = await read('sealed-zh.jpg');
    expect(text).toMatch(/费用已经全部缴清[\s\S]*2031年4月18日/);
    expect(doubts.map(({ en }) => en).join()).toContain('seal');
  });
});
