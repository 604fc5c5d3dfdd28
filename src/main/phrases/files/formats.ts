import type { PhraseFormat, PhraseRule } from '@shared/phrases';
import Papa from 'papaparse';
import { z } from 'zod';
import { type Cells, COLUMNS, columnNamed } from './cells';

export interface Row {
  /** Its line or position in the file, from 1. */
  row: number;
  cells: Cells;
}

interface Format {
  /** Throws a plain error that says what is wrong with the text. */
  read(text: string): Row[];
  write(rules: PhraseRule[]): string;
}

const BYTE_ORDER_MARK = '\uFEFF';
/** A spreadsheet would run a cell that starts so, unless an apostrophe comes first. */
const FORMULA = /^'*[=+\-@\t\r]/;
const asText = (cell: string) => cell.replace(/^="(.*)"$/s, '$1').replace(/^'(?='*[=+\-@\t\r])/, '');

/** A title may stand above the header, but not many lines of one. */
const HEADER_WITHIN = 10;
const DELIMITERS = ['\t', ';', ',', '|'];

/** The delimiter that makes a header of one of the first lines, or else the first that the top line uses. */
function delimiterOf(text: string): string {
  const lines = text.trimStart().split('\n', HEADER_WITHIN);
  const makesHeader = (delimiter: string) =>
    lines.some(
      (line) =>
        line.includes(delimiter) &&
        line.split(delimiter).some((cell) => columnNamed(cell.replaceAll('"', '')) === 'text'),
    );
  const top = lines[0]?.replace(/"[^"]*"/g, '') ?? '';
  return DELIMITERS.find(makesHeader) ?? DELIMITERS.find((delimiter) => top.includes(delimiter)) ?? ',';
}

function readTable(whole: string): Row[] {
  const declared = whole.match(/^"?sep=(.)"?\n/i);
  const text = whole.slice(declared?.[0].length ?? 0);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: declared?.[1] ?? delimiterOf(text), newline: '\n' });
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  if (unclosed) throw new Error(`row ${(unclosed.row ?? 0) + 1}: ${unclosed.message}`);
  const rows = data
    .map((cells, at) => ({ cells, row: at + 1 }))
    .filter(({ cells }) => cells.some((cell) => cell.trim()));
  const headerAt = rows
    .slice(0, HEADER_WITHIN)
    .findIndex(({ cells }) => cells.some((cell) => columnNamed(cell) === 'text'));
  const order = rows[headerAt]?.cells.map(columnNamed) ?? COLUMNS;
  return rows.slice(headerAt + 1).map(({ cells, row }) => ({
    row,
    cells: Object.fromEntries(order.flatMap((column, at) => (column ? [[column, asText(cells[at] ?? '')]] : []))),
  }));
}

const cell = z.union([z.string(), z.number(), z.boolean()]).transform(String).nullish();
const entries = z.array(
  z.union([
    z.string().transform((text) => ({ text })),
    z.looseObject(Object.fromEntries(COLUMNS.map((column) => [column, cell]))),
  ]),
);
const fileSchema = z.union(
  [entries, z.object({ phrases: entries }).transform(({ phrases }) => phrases)],
  'expected a list of phrases',
);

export const formats: Record<PhraseFormat, Format> = {
  txt: {
    // A spreadsheet's "Unicode text" is a table with tabs, and it quotes a lone cell that holds a comma.
    read: (text) =>
      /\S\t/.test(text)
        ? readTable(text)
        : text.split('\n').flatMap((line, at) => {
            const words = line
              .trim()
              .replace(/^"((?:[^"]|"")*)"$/, (_, quoted: string) => quoted.replaceAll('""', '"'));
            return words && !(at === 0 && columnNamed(words)) ? { row: at + 1, cells: { text: words } } : [];
          }),
    write: (rules) => rules.flatMap(({ text, enabled }) => (enabled ? `${text}\n` : [])).join(''),
  },
  csv: {
    read: readTable,
    write: (rules) =>
      `${BYTE_ORDER_MARK}${Papa.unparse({ fields: [...COLUMNS], data: rules }, { escapeFormulae: FORMULA })}\r\n`,
  },
  json: {
    read(text) {
      const parsed = fileSchema.safeParse(JSON.parse(text));
      if (!parsed.success) throw new Error(parsed.error.issues[0]?.message);
      return parsed.data.map((cells, at) => ({ row: at + 1, cells: cells as Cells }));
    },
    write: (rules) => `${JSON.stringify({ phrases: rules }, null, 2)}\n`,
  },
};
