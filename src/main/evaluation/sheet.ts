import Papa from 'papaparse';
import { type Field, fault, fieldNamed, jsonAt, questionAt, type TestQuestion } from './question';

const SEPARATORS = [',', ';', '\t', '|', '，'];
const LAST_HEADER_ROW = 30;
const TOTAL = /^(totals?|合计|总计)\W*$/i;

/** Excel writes `="007"` to keep zeros, an apostrophe to keep a cell as text, and 1.6E+03 for 1600. */
function tidied(cell: string): string {
  const text = cell.trim().replace(/^="(.*)"$|^'(?=[\d=+@-])/s, '$1');
  return /^\d(\.\d+)?e[+-]\d+$/i.test(text) ? String(Number(text)) : text;
}

function isHeader(cells: string[]): boolean {
  const fields = cells.map(fieldNamed);
  return fields.includes('text') && fields.includes('answers');
}

function parse(text: string, delimiter: string, preview = 0) {
  // A space between a separator and a quotation mark would leave the cell unquoted.
  const closedUp = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  const { data, errors } = Papa.parse<string[]>(closedUp, { delimiter, newline: '\n', preview });
  return { rows: data.map((cells) => cells.map(tidied)), errors };
}

function questionIn(cells: string[], fields: (Field | undefined)[], row: number): TestQuestion {
  if (cells.slice(fields.length).some(Boolean)) throw fault('extra-cells', { row });
  const under = (field: Field) => cells.filter((cell, column) => cell && fields[column] === field);
  const listed = (field: Field) => under(field).flatMap((cell) => cell.split(/[|｜\n]/));
  const [history] = under('history');
  return questionAt(row, {
    text: under('text')[0],
    kind: under('kind')[0],
    history: history && jsonAt(row, history),
    answers: listed('answers'),
    wrong: listed('wrong'),
    documents: listed('documents'),
  });
}

/** A CSV file's questions. Its separator is whichever one shows a header, and what stands above that is ignored. */
export function questionsInSheet(text: string): TestQuestion[] {
  const separator = SEPARATORS.find((tried) => parse(text, tried, LAST_HEADER_ROW).rows.some(isHeader));
  if (!separator) throw fault('no-header');
  const { rows, errors } = parse(text, separator);
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  if (unclosed) throw fault('open-quote', { row: (unclosed.row ?? 0) + 1 });
  const start = rows.findIndex(isHeader);
  const fields = (rows[start] ?? []).map(fieldNamed);
  return rows.flatMap((cells, at) =>
    at > start && cells.some(Boolean) && !isHeader(cells) && !TOTAL.test(cells[0] ?? '')
      ? [questionIn(cells, fields, at + 1)]
      : [],
  );
}
