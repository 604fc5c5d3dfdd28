import { z } from 'zod';
import type { PlainPassage } from '../library/documents/passages';
import {
  aggregate,
  type Condition,
  columnOf,
  groupsOf,
  rowsWhere,
  type Table,
  tablesIn,
  tests,
} from '../library/documents/tables';
import { findingOf } from '../library/retrieve/findings';
import { normalise } from '../text/normalise';
import { forgiving, oneOf, text } from './arguments';
import { tableLines } from './outline-document';
import { defineTool, fitting, resultOf, type ToolContext } from './tool';
import { fault, say } from './words';

const ROWS_WITH_A_COUNT = 20;

const testSchema = oneOf([...tests], {
  '=': 'is',
  '==': 'is',
  equals: 'is',
  '!=': 'is_not',
  '>': 'over',
  '<': 'under',
  '>=': 'at_least',
  '<=': 'at_most',
});
// Strict, since a misnamed test would otherwise be taken for "is", and its count for the answer.
const conditionSchema = forgiving(
  z.strictObject({
    column: text(200),
    test: testSchema.optional(),
    value: z.union([z.array(text(300)).max(50), text(300)]).optional(),
    other_column: text(200).describe('compare with this column, in place of a value').optional(),
  }),
);
const schema = z.strictObject({
  document: text(300),
  table: text(200).describe('its sheet or heading, if there are several').optional(),
  where: z.preprocess((given) => [given].flat(), z.array(conditionSchema).max(10)).optional(),
  operation: oneOf(['rows', 'count', 'sum', 'average', 'min', 'max'], {
    list: 'rows',
    filter: 'rows',
    total: 'sum',
    mean: 'average',
  }).optional(),
  column: text(200).describe('for sum, average, min and max').optional(),
  group_by: text(200).optional(),
});
type TableQuery = z.infer<typeof schema>;

/** The table that is named or, failing that, the only one with every column that the query uses. */
function tableFor(passages: PlainPassage[], query: TableQuery, context: ToolContext): Table {
  const all = tablesIn(passages);
  if (all.length === 0) throw fault('no-table', { name: query.document });
  const used = [...(query.where ?? []).map(({ column }) => column), query.column, query.group_by].flatMap(
    (name) => name ?? [],
  );
  const has = (name: string, text: string) => normalise(name).includes(normalise(text));
  const tests = [
    (table: Table) => table.name === query.table,
    (table: Table) => has(table.name, query.table ?? ''),
    (table: Table) =>
      has(table.name, query.table ?? '') && used.every((name) => table.columns.some((column) => has(column, name))),
    () => true,
  ];
  const [table] = tests.map((test) => all.filter(test)).find(({ length }) => length === 1) ?? [];
  if (!table) throw fault('which-table', { tables: tableLines(passages, context).join(' ') });
  return table;
}

function conditionOf({
  column,
  test = 'is',
  value = [],
  other_column: otherColumn,
}: z.infer<typeof conditionSchema>): Condition {
  return { column, test, otherColumn, values: [value].flat().length > 0 ? [value].flat() : [''] };
}

export const queryTableTool = defineTool({
  name: 'query_table',
  description:
    'Filter, count, add up or group the rows of a table or spreadsheet, or find its extremes. Never count by eye.',
  schema: forgiving(schema),
  run(query, context) {
    const { catalogue, language, room } = context;
    const { operation = 'rows' } = query;
    const entry = catalogue.find(query.document);
    const table = tableFor(catalogue.read(entry), query, context);
    const conditions = (query.where ?? []).map(conditionOf);
    const matching = rowsWhere(table, conditions);
    const where = conditions.map(
      ({ column, test, values, otherColumn }) =>
        say('condition', { column: columnOf(table, column), test, value: otherColumn ?? values.join(' / ') })[language],
    );
    const name = [...new Set([entry.name, table.name])].filter(Boolean).join(' › ');
    const counts = { name, count: matching.length, total: table.rows.length, where: where.join('; ') };

    function workOut(rows: PlainPassage[]) {
      if (operation === 'rows' || operation === 'count' || rows.length === 0) return { rows, result: '' };
      const column = columnOf(table, query.column ?? '');
      const { rows: giving, ...worked } = aggregate(rows, column, operation);
      return { rows: giving, result: say('worked-out', { operation, column, ...worked })[language] };
    }
    const groups = query.group_by ? groupsOf(matching, columnOf(table, query.group_by)) : [];
    const { rows, result } = workOut(matching);
    const byGroup = groups.map(([value, own]) =>
      `- ${value || '—'}: ${say('rows', { count: own.length })[language]} ${workOut(own).result}`.trim(),
    );
    const [shownGroups, shown] = [
      fitting(byGroup, room, (line) => line),
      fitting(
        groups.length > 0 ? [] : operation === 'count' ? rows.slice(0, ROWS_WITH_A_COUNT) : rows,
        room,
        (row) => row.text,
      ),
    ];
    const lead = [
      say(conditions.length > 0 ? 'rows-matching' : 'rows-in-all', counts)[language],
      result,
      ...shownGroups,
    ];
    const [first] = shown;
    const lines = shown.map(({ text, place }) =>
      place.row ? `${say('row', { row: place.row })[language]} ${text}` : text,
    );
    const cited =
      first && findingOf(first, { lines, quote: first.text, standing: catalogue.standingOf(entry.id), language });
    const partial =
      groups.length > 0
        ? { shown: shownGroups.length, total: groups.length }
        : { shown: shown.length, total: rows.length };
    const cut = partial.shown < partial.total ? say('rows-partial', { ...partial, name })[language] : undefined;
    return {
      findings: [
        resultOf(say('table-query')[language], lead.filter(Boolean).join('\n')),
        ...(cited ? [{ ...cited, rows: shown.map(({ cells = [] }) => cells) }] : []),
      ],
      text: cut,
      // A model's count or sum is whole, however few of its rows it was shown.
      caution: operation === 'rows' || groups.length > 0 || !context.model ? cut : undefined,
    };
  },
});
