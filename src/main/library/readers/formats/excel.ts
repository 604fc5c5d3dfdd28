import { struck } from '../../../text/struck';
import { type Block, placed, type ReadFormat } from '../block';
import { enforce } from '../limits';
import { onOneLine } from '../lines';
import { attribute, childAt, childrenOf, type Element, findAll, textIn } from '../markup';
import { linkIn, mainPartOf, type Part } from '../office/archive';
import { commentBlock, shapeBlocks } from '../office/drawing';
import { insertsOf } from '../office/inserts';
import { displayed } from '../office/number-format';
import { isOn, settingAt } from '../office/word-styles';
import type { Row } from '../row';
import { withSigns } from '../symbols';
import { tableBlocks } from '../table';

const UNNAMED_SHEET = /^(sheet|工作表) ?\d+$/i;

function addressOf(reference = ''): { row: number; column: number } {
  const [, letters = '', digits] = reference.match(/^\$?([A-Z]{1,3})\$?(\d+)/) ?? [];
  return { row: Number(digits), column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) };
}

/** A rich string's text, without its phonetic guide. */
const stringIn = (element: Element | undefined) =>
  findAll(element, 't', 'r', 'rPh')
    .filter(({ name }) => name !== 'rPh')
    .map((part) => {
      const style = childAt(part, 'rPr');
      const text = withSigns(textIn(childAt(part, 't') ?? part), settingAt(style, 'rFont'));
      return isOn(style, 'strike') ? struck(text) : text;
    })
    .join('')
    .replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

function cellReader(workbook: Part, date1904: boolean) {
  const strings: string[] = [];
  workbook.byType('sharedStrings')[0]?.xml((element) => element.name === 'si' && strings.push(stringIn(element)) > 0);
  const sheet = childAt(workbook.byType('styles')[0]?.xml(), 'styleSheet');
  const codes = new Map(
    childrenOf(childAt(sheet, 'numFmts')).map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  const fonts = childrenOf(childAt(sheet, 'fonts'));
  const styles = childrenOf(childAt(sheet, 'cellXfs')).map(({ attributes: { numFmtId, fontId } }) => ({
    format: codes.get(numFmtId) ?? Number(numFmtId ?? 0),
    bold: isOn(fonts[Number(fontId)], 'b'),
    cancelled: isOn(fonts[Number(fontId)], 'strike'),
    font: settingAt(fonts[Number(fontId)], 'name'),
  }));

  function shown(cell: Element, format: string | number): string {
    const [type, value, formula] = [cell.attributes.t, textIn(childAt(cell, 'v')), textIn(childAt(cell, 'f'))];
    if (type === 's') return strings[Number.parseInt(value, 10)] ?? '';
    if (type === 'inlineStr') return stringIn(childAt(cell, 'is'));
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    if (type === 'd') return value.replace(/T00:00:00.*/, '');
    if (type === 'str' || type === 'e') return value;
    // A file that a script wrote may hold a formula that was never worked out.
    return !value && formula ? `=${formula}` : displayed(value, format, date1904);
  }

  return (cell: Element) => {
    const { format = 0, bold = false, cancelled, font } = styles[Number(cell.attributes.s ?? 0)] ?? {};
    const text = withSigns(shown(cell, format), font).trim();
    return { text: cancelled && !text.includes('~~') ? struck(text) : text, bold };
  };
}

function rowsOf(sheet: Part, readCell: ReturnType<typeof cellReader>): Row[] {
  const filled = new Map<number, { texts: Map<number, string>; marked: boolean }>();
  let number = 0;
  const rest = sheet.xml((element) => {
    if (element.name !== 'row') return false;
    number = Number(element.attributes.r) || number + 1;
    const row = { texts: new Map<number, string>(), marked: true };
    let column = 0;
    for (const cell of childrenOf(element, 'c')) {
      column = addressOf(cell.attributes.r).column || column + 1;
      const { text, bold } = readCell(cell);
      if (text) row.texts.set(column, text);
      if (text && !bold) row.marked = false;
    }
    if (row.texts.size) enforce('rows', filled.set(number, row).size);
    return true;
  });

  for (const comment of findAll(sheet.byType('comments')[0]?.xml(), 'comment')) {
    const { row, column } = addressOf(comment.attributes.ref);
    const texts = filled.get(row)?.texts;
    texts?.set(column, `${texts.get(column) ?? ''} ${commentBlock(onOneLine(stringIn(comment))).text}`);
  }

  // Only the columns in use are kept, however far apart they lie.
  const columns = [...new Set([...filled.values()].flatMap(({ texts }) => [...texts.keys()]))].sort((a, b) => a - b);
  enforce('cells', columns.length * filled.size);
  const rows = new Map(
    [...filled].map(([row, { texts, marked }]) => [
      row,
      { cells: columns.map((column) => texts.get(column) ?? ''), spanned: [] as number[], marked, at: { row } },
    ]),
  );
  for (const merged of findAll(rest, 'mergeCell')) {
    const [first, last] = (merged.attributes.ref ?? '').split(':').map(addressOf);
    const text = first && filled.get(first.row)?.texts.get(first.column);
    if (!text || !last) continue;
    for (let at = first.row; at <= Math.min(last.row, number); at++) {
      const row = rows.get(at);
      columns.forEach((column, index) => {
        if (!row || column < first.column || column > last.column) return;
        row.cells[index] = text;
        if (column > first.column) row.spanned.push(index);
      });
    }
  }
  return [...rows].flatMap(([at, row]) => (rows.has(at - 1) ? [row] : [{ cells: [] }, row]));
}

export const read: ReadFormat = async (source) => {
  const workbook = mainPartOf(source);
  const contents = workbook.xml();
  const readCell = cellReader(
    workbook,
    /^(1|true)$/.test(attribute(findAll(contents, 'workbookPr')[0], 'date1904') ?? ''),
  );
  const sheets: Block[][] = [];
  const seen = new Set<string>();
  for (const entry of findAll(contents, 'sheet')) {
    const [name = '', sheet] = [entry.attributes.name, workbook.byId(linkIn(entry))];
    if (!sheet) continue;
    const boxes = sheet.byType('drawing').flatMap((drawing) => shapeBlocks(drawing.xml()));
    for (const part of [sheet, ...sheet.byType('drawing')])
      boxes.push(...[...(await insertsOf(part, source, seen)).values()].flat());
    const blocks = [...tableBlocks(rowsOf(sheet, readCell), { data: true }), ...boxes];
    const heading: Block[] =
      blocks.length && !UNNAMED_SHEET.test(name) ? [{ kind: 'heading', level: 1, text: name }] : [];
    sheets.push(placed([...heading, ...blocks], { sheet: name }));
  }
  return sheets.flat();
};
