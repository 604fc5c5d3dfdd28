import type { PhraseFormat, PhraseRule } from '@shared/phrases';
import Papa from 'papaparse';
import { z } from 'zod';
import { fault } from '../wording';
import { type Cells, COLUMNS, columnNamed } from './cells';
import { HEADER_WITHIN, type Sheet, sheetOf } from './sheet';

interface Format {
  read(text: string, name: string): Sheet;
  write(rules: PhraseRule[]): string;
}

const BYTE_ORDER_MARK = '\uFEFF';
/** A spreadsheet would run a cell that starts so, unless an apostrophe comes first. */
const FORMULA = /^'*[=+\-@\t\r]/;
const asText = (cell: string) => cell.replace(/^="(.*)"$/s, '$1').replace(/^'(?='*[=+\-@\t\r])/, '');

const DELIMITERS = ['\t', ';', ',', '|'];

/** The delimiter that makes a header of one of the first lines, or else the one that most of them use. */
function delimiterOf(text: string): string {
  const lines = text.trimStart().split('\n', HEADER_WITHIN);
  const makesHeader = (delimiter: string) =>
    lines.some(
      (line) => line.includes(delimiter) && line.split(delimiter).some((cell) => columnNamed(cell.replaceAll('"', ''))),
    );
  const uses = (delimiter: string) => lines.filter((line) => line.replace(/"[^"]*"/g, '').includes(delimiter)).length;
  const commonest = DELIMITERS.reduce((best, delimiter) => (uses(delimiter) > uses(best) ? delimiter : best), ',');
  return DELIMITERS.find(makesHeader) ?? commonest;
}

function readTable(whole: string, name: string): Sheet {
  const declared = whole.match(/^"?sep=(.)"?\n/i);
  const text = whole.slice(declared?.[0].length ?? 0);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: declared?.[1] ?? delimiterOf(text), newline: '\n' });
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  if (unclosed) throw fault('file-quote-open', { name, row: (unclosed.row ?? 0) + 1 });
  return sheetOf(data.map((cells) => cells.map(asText)));
}

const cell = z.union([z.string(), z.number(), z.boolean()]).transform(String).nullish();
const entries = z.array(
  z.union([
    z.string().transform((text) => ({ text })),
    z.looseObject(Object.fromEntries(COLUMNS.map((column) => [column, cell]))),
  ]),
);
const fileSchema = z.union([entries, z.object({ phrases: entries }).transform(({ phrases }) => phrases)]);

const unquoted = (line: string) =>
  line.replace(/^"((?:[^"]|"")*)"$/, (_, quoted: string) => quoted.replaceAll('""', '"'));
const unlisted = (line: string) => line.replace(/^(?:\d{1,4}(?:[.)] |、)|[-•] )\s*/, '');

export const formats: Record<PhraseFormat, Format> = {
  txt: {
    // A spreadsheet's "Unicode text" is a table with tabs, and it quotes a lone cell that holds a comma.
    read: (text, name) =>
      /\S\t/.test(text)
        ? readTable(text, name)
        : sheetOf(text.split('\n').map((line) => [unlisted(unquoted(line.trim()))])),
    write: (rules) => rules.flatMap(({ text, enabled }) => (enabled ? `${text}\n` : [])).join(''),
  },
  csv: {
    read: readTable,
    write: (rules) =>
      `${BYTE_ORDER_MARK}${Papa.unparse({ fields: [...COLUMNS], data: rules }, { escapeFormulae: FORMULA })}\r\n`,
  },
  json: {
    read(text) {
      const rows = fileSchema.parse(JSON.parse(text)).map((cells, at) => ({ row: at + 1, cells: cells as Cells }));
      return { rows, unusedColumns: [] };
    },
    write: (rules) => `${JSON.stringify({ phrases: rules }, null, 2)}\n`,
  },
};
