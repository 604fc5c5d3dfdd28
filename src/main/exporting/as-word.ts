import {
  BorderStyle,
  Document,
  Footer,
  type IParagraphStyleOptions,
  Packer,
  PageNumber,
  Paragraph,
  ShadingType,
  Table,
  TableCell,
  TableRow,
  TextRun,
  WidthType,
} from 'docx';
import { COLOURS, type Content, type Run, type Style } from './paragraph';

const rule = { style: BorderStyle.SINGLE, color: COLOURS.line, size: 6, space: 8 };
const warningFill = { type: ShadingType.CLEAR, fill: COLOURS.warningFill };
const TEXT_WIDTH = 9000;

const STYLES: Record<Style, IParagraphStyleOptions> = {
  title: { id: 'Title', name: 'Title', run: { size: 36, bold: true } },
  question: {
    id: 'Question',
    name: 'Question',
    run: { size: 24, bold: true },
    paragraph: { outlineLevel: 0, keepNext: true, spacing: { before: 360, after: 40 }, border: { top: rule } },
  },
  body: { id: 'Reply', name: 'Reply' },
  quote: { id: 'Quote', name: 'Quote', paragraph: { indent: { left: 240 }, border: { left: { ...rule, size: 18 } } } },
  aside: { id: 'Aside', name: 'Aside', run: { size: 18, color: COLOURS.quiet } },
  label: {
    id: 'Label',
    name: 'Label',
    run: { size: 18, bold: true, color: COLOURS.quiet },
    paragraph: { keepNext: true },
  },
  warning: { id: 'Warning', name: 'Warning', run: { color: COLOURS.warning }, paragraph: { shading: warningFill } },
};

function runsOf(runs: Run[], header = false): TextRun[] {
  return runs.flatMap(({ text, bold, italic, struck, warning }) =>
    text
      // Word refuses a whole file over one character that XML does not allow.
      .replace(/(?![\n\t])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '')
      .split('\n')
      .map(
        (line, index) =>
          new TextRun({
            text: line,
            break: index ? 1 : undefined,
            bold: bold || header || warning || undefined,
            italics: italic || undefined,
            strike: struck || undefined,
            ...(warning && { color: COLOURS.warning, shading: warningFill }),
          }),
      ),
  );
}

function elementsOf(part: Content): (Paragraph | Table)[] {
  if (part.style !== 'table') {
    const children = runsOf([...(part.marker ? [{ text: `${part.marker} ` }] : []), ...part.runs]);
    const indent = part.depth ? { left: 400 * part.depth, hanging: part.marker ? 220 : 0 } : undefined;
    return [new Paragraph({ style: STYLES[part.style].id, children, indent })];
  }
  const columns = Math.max(...part.rows.map((cells) => cells.length));
  const rows = part.rows.map(
    (cells, row) =>
      new TableRow({
        tableHeader: row === 0 || undefined,
        children: cells.map(
          (cell) => new TableCell({ children: [new Paragraph({ children: runsOf(cell, row === 0) })] }),
        ),
      }),
  );
  const columnWidths = Array<number>(columns).fill(Math.floor(TEXT_WIDTH / columns));
  return [
    new Table({
      rows,
      columnWidths,
      width: { size: TEXT_WIDTH, type: WidthType.DXA },
      margins: { left: 100, right: 100, top: 60 },
    }),
    new Paragraph({}),
  ];
}

export function asWord(content: Content[]): Promise<Buffer> {
  const pageNumber = new Paragraph({
    style: STYLES.aside.id,
    alignment: 'right',
    children: [new TextRun({ children: [PageNumber.CURRENT] })],
  });
  return Packer.toBuffer(
    new Document({
      creator: 'Briefdesk',
      lastModifiedBy: 'Briefdesk',
      styles: {
        default: {
          document: {
            run: { size: 21, font: { ascii: 'Calibri', hAnsi: 'Calibri', eastAsia: 'Microsoft YaHei' } },
            paragraph: { spacing: { after: 120 } },
          },
          title: STYLES.title,
        },
        paragraphStyles: Object.values(STYLES).filter((style) => style !== STYLES.title),
      },
      sections: [
        { children: content.flatMap(elementsOf), footers: { default: new Footer({ children: [pageNumber] }) } },
      ],
    }),
  );
}
