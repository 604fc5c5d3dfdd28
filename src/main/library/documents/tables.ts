import { findFigures } from '../../text/figures/find';
import { tidy } from '../../text/figures/numerals';
import { sameCurrency } from '../../text/figures/units';
import { normalise } from '../../text/normalise';
import { libraryFault } from '../wording';
import type { PlainPassage } from './passages';

export interface Table {
  /** Its sheet or its nearest heading. */
  name: string;
  columns: string[];
  rows: PlainPassage[];
}

export const tests = ['is', 'is_not', 'contains', 'over', 'under', 'at_least', 'at_most'] as const;
export interface Condition {
  column: string;
  test: (typeof tests)[number];
  /** With `is`, any of several. */
  values: string[];
  /** Each row's own cell in this column stands in for `values`. */
  otherColumn?: string;
}

const TOTAL = /^(?:(?:grand |sub-?)?totals?\b|合计|总计|小计|共计)(.*)/;
const CURRENCY = /^(-?)(?:(?:AUD|USD|HKD|NZD|CAD|SGD|GBP|EUR|RMB|CNY) ?[$£€¥]?|(?:[A-Z]{1,2})?[$£€¥]) ?/;
const plain = (text: string) => normalise(text).replace(/\s+/g, ' ').trim();

const valueIn = ({ cells }: PlainPassage, column: string) => cells?.find((cell) => cell.column === column)?.value ?? '';

/** "Total fees" is one if a cell adds up the rows above it. "Total Marine Ltd" is a name. */
function isTotal({ cells = [] }: PlainPassage, { rows }: Table): boolean {
  const rest = TOTAL.exec(plain(cells[0]?.value ?? ''))?.[1];
  const sumOf = (column: string) => rows.reduce((sum, row) => sum + (numberIn(valueIn(row, column)) ?? 0), 0);
  const addsUp = () =>
    cells.some(({ column, value }) => Math.abs((numberIn(value) || Infinity) - sumOf(column)) < 0.01);
  return rest !== undefined && (!/\p{L}/u.test(rest) || addsUp());
}

/** A document's tables. One goes on over pages and group headings while its rows keep their columns. */
export function tablesIn(passages: PlainPassage[]): Table[] {
  const tables: Table[] = [];
  let open: Table | undefined;
  for (const row of passages) {
    const columns = (row.cells ?? []).map(({ column }) => column).filter(Boolean);
    if (!row.cells) open = undefined;
    if (columns.length === 0) continue;
    const shared = columns.filter((column) => open?.columns.includes(column)).length;
    if (!open || open.rows[0]?.place.sheet !== row.place.sheet || shared <= columns.length / 2) {
      open = { name: row.place.sheet ?? row.place.headings.at(-1) ?? '', columns: [], rows: [] };
      tables.push(open);
    }
    if (shared < columns.length) open.columns = [...new Set([...open.columns, ...columns])];
    // A row of totals would be counted, and its figures added twice.
    if (!isTotal(row, open)) open.rows.push(row);
  }
  return tables.filter(({ rows }) => rows.length > 0);
}

/** The column that a name means: the same words, or the one heading that holds them. */
export function columnOf({ columns }: Table, name: string): string {
  const holding = columns.filter((column) => plain(column).includes(plain(name)));
  const found =
    columns.find((column) => plain(column) === plain(name)) ?? (name && holding.length === 1 ? holding[0] : '');
  if (!found) throw libraryFault('no-such-column', { name, columns: columns.join(', ') });
  return found;
}

/** A cell's one number or date. A range or a remark has none. */
function numberIn(cell: string): number | undefined {
  const bare = cell
    .trim()
    .replace(/^\((.*)\)$/, '-$1')
    .replace(CURRENCY, '$1')
    .replace(/,(?=\d{3})/g, '');
  if (/^-?\d+(?:\.\d+)?%?$/.test(bare)) return Number.parseFloat(bare);
  const [figure, second] = findFigures(cell);
  return second || (figure?.dates?.length ?? 0) > 1 ? undefined : figure?.value;
}

function passes(cell: string, { test, values }: Pick<Condition, 'test' | 'values'>): boolean {
  const [value = ''] = values;
  if (test === 'contains') return plain(cell).includes(plain(value));
  if (test === 'is' || test === 'is_not') {
    const isNumber = (text: string) => /^[\d,.]+$/.test(text.replace(CURRENCY, ''));
    const same = (one: string) =>
      plain(one) === plain(cell) || (isNumber(one) && isNumber(cell) && numberIn(one) === numberIn(cell));
    return values.some(same) === (test === 'is');
  }
  const [number, bound] = [numberIn(cell) ?? Number.NaN, numberIn(value) ?? Number.NaN];
  return { over: number > bound, under: number < bound, at_least: number >= bound, at_most: number <= bound }[test];
}

export function rowsWhere(table: Table, conditions: Condition[]): PlainPassage[] {
  const filters = conditions.map(({ test, values, ...named }) => {
    const [column, other] = [columnOf(table, named.column), named.otherColumn && columnOf(table, named.otherColumn)];
    const [value = ''] = values;
    if (!other && !['is', 'is_not', 'contains'].includes(test) && numberIn(value) === undefined)
      throw libraryFault('not-a-number', { value });
    return (row: PlainPassage) =>
      passes(valueIn(row, column), { test, values: other ? [valueIn(row, other)] : values });
  });
  return table.rows.filter((row) => filters.every((filter) => filter(row)));
}

/** The sum, mean or extreme of a column, with the rows that give it and the count of those that hold no number. */
export function aggregate(rows: PlainPassage[], column: string, operation: 'sum' | 'average' | 'min' | 'max') {
  const numbered = rows.flatMap((row) => {
    const number = numberIn(valueIn(row, column));
    return number === undefined ? [] : [{ row, number }];
  });
  const [first] = numbered;
  if (!first) throw libraryFault('no-numbers', { column });
  const amounts = numbered.flatMap(({ row }) =>
    findFigures(valueIn(row, column)).filter(({ kind }) => kind === 'amount'),
  );
  const units = [...new Set(amounts.map(({ unit }) => unit))];
  if (units.some((unit) => units.some((other) => !sameCurrency(unit, other))))
    throw libraryFault('mixed-currencies', { column });
  const skipped = rows.length - numbered.length;
  if (operation === 'sum' || operation === 'average') {
    const total = numbered.reduce((sum, { number }) => sum + number, 0);
    const value = tidy(operation === 'sum' ? total : total / numbered.length);
    return {
      value: value.toLocaleString('en', { maximumFractionDigits: 4 }),
      rows: numbered.map(({ row }) => row),
      skipped,
    };
  }
  const best = numbered.reduce((a, b) => (b.number > a.number === (operation === 'max') ? b : a), first);
  const giving = numbered.filter(({ number }) => number === best.number).map(({ row }) => row);
  return { value: valueIn(best.row, column), rows: giving, skipped };
}

export function groupsOf(rows: PlainPassage[], column: string): [string, PlainPassage[]][] {
  const groups = new Map<string, [string, PlainPassage[]]>();
  for (const row of rows) {
    const value = valueIn(row, column);
    const group = groups.get(plain(value)) ?? [value, []];
    group[1].push(row);
    groups.set(plain(value), group);
  }
  return [...groups.values()].sort((a, b) => b[1].length - a[1].length);
}

/** Whether a text has these words whole, and not inside a longer Latin word or number. */
export function names(text: string, words: string): boolean {
  const [whole, part] = [plain(text), plain(words)];
  const at = part.length > 1 ? whole.indexOf(part) : -1;
  return (
    at >= 0 &&
    !/[a-z\d]/.test(
      whole.charAt(at - 1) +
        whole
          .slice(at + part.length)
          .replace(/^s\b/, '')
          .charAt(0),
    )
  );
}

/** The cells whose values a question names, as conditions. A bare yes, or a small number, tells nothing. */
export function conditionsNamed(table: Table, question: string): Condition[] {
  const named = table.columns.map((column): Condition => {
    const values = [...new Set(table.rows.map((row) => valueIn(row, column)))];
    const telling = (value: string) =>
      /\p{L}{3}|\p{Script=Han}{2}|\p{Lu}{2}|^\d{3,6}$/u.test(value) && !/^yes$/i.test(value);
    return { column, test: 'is', values: values.filter((value) => telling(value) && names(question, value)) };
  });
  // One value found in two columns is one condition, on the column that the question names if it names either.
  const taken = new Set<string>();
  return named
    .sort((a, b) => Number(names(question, b.column)) - Number(names(question, a.column)))
    .map((condition) => ({
      ...condition,
      values: condition.values.filter((value) => !taken.has(value) && taken.add(value)),
    }))
    .filter(({ values }) => values.length > 0);
}
