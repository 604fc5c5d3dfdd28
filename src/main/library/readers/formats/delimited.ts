import Papa from 'papaparse';
import type { ReadFormat } from '../block';
import { decodeText } from '../decode';
import { LIMITS } from '../limits';
import { tableBlocks } from '../table';

const SEPARATORS = ['\t', ';', '|', ',', '，'];

/** The separator that gives the most rows of one width. A title or a note among them then counts for little. */
function separatorOf(text: string): string {
  const scored = SEPARATORS.map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(text.slice(0, 200_000), { delimiter, newline: '\n', preview: 200 });
    const widths = data.map((cells) => cells.length).filter((width) => width > 1);
    const agreeing = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
    return { delimiter, score: agreeing - errors.length };
  });
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).delimiter;
}

/** Excel writes `="007"` to keep a code's zeros, and a space after a separator leaves a cell's quotes on. */
const unwrapped = (cell: string) => cell.replace(/^(?:=|\s+)"([^"]*)"\s*$/, '$1');

export const read: ReadFormat = async ({ bytes }) => {
  const whole = await decodeText(bytes);
  const [hint = '', named] = whole.match(/^"?sep=(.)"?\n/i) ?? [];
  const text = whole.slice(hint.length);
  const options = { delimiter: named ?? separatorOf(text), newline: '\n', preview: LIMITS.rows + 1 } as const;
  const quoted = Papa.parse<string[]>(text, options);
  // A quote that is never closed would swallow every row below it.
  const unclosed = quoted.errors.some(({ code }) => code === 'MissingQuotes');
  const data = unclosed
    ? text.split('\n', options.preview).map((line) => Papa.parse<string[]>(line, options).data[0] ?? [])
    : quoted.data;
  return tableBlocks(
    data.map((cells, index) => ({ cells: cells.map(unwrapped), at: { row: index + 1 } })),
    { data: true },
  );
};
