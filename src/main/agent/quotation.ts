import type { Cell } from '@shared/passage';
import type { Source } from '@shared/turn';
import type { Language } from '@shared/wording';
import { datingOf } from '../library/retrieve/findings';
import { asLiteral } from './words';

/** Rows as a Markdown table. Cells with no heading keep their place by their order. */
function tableOf(rows: Cell[][]): string {
  const keyed = rows.map(
    (cells) =>
      new Map(
        cells.map(({ column, value }, i) => [
          cells.findIndex((cell) => cell.column === column) === i ? column : `${column}\n${i}`,
          value,
        ]),
      ),
  );
  const columns = [...new Set(keyed.flatMap((row) => [...row.keys()]))];
  const line = (cells: string[]) => `| ${cells.map((cell) => asLiteral(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  return [
    line(columns.map((column) => column.split('\n')[0] ?? '')),
    `|${' --- |'.repeat(columns.length)}`,
    ...keyed.map((row) => line(columns.map((column) => row.get(column) ?? ''))),
  ].join('\n');
}

/** Without its document and heading, "the fee is $300" could be anybody's fee. */
function labelOf(source: Source, language: Language, before?: Source): string {
  const heading = source.place?.headings.at(-1) ?? source.place?.sheet;
  if (before?.document === source.document && heading) return asLiteral(heading);
  return asLiteral(
    [[...new Set([source.document, heading])].filter(Boolean).join(' › '), ...datingOf(source, language)].join(', '),
  );
}

/** Sources in their own words, each under its label. Rows of one table that come together make one table. */
export function quotationOf(sources: Source[], language: Language): string {
  const tableKey = ({ rows, documentId, place }: Source) =>
    rows && `${documentId} ${place?.headings.join()} ${place?.sheet} ${rows[0]?.[0]?.column}`;
  return sources
    .flatMap((source, i) => {
      const { origin, text, number } = source;
      if (origin === 'tool')
        return text
          .split('\n')
          .map((line, at) => `${asLiteral(line)}${at > 0 ? '' : ` [${number}]`}`)
          .join('\n');
      const together = tableKey(source) ? sources.filter((other) => tableKey(other) === tableKey(source)) : [source];
      if (together[0] !== source) return [];
      const label = `**${labelOf(source, language, sources[i - 1])}**`;
      const marks = together.map((one) => `[${one.number}]`).join('');
      if (source.rows) return `${label} ${marks}\n\n${tableOf(together.flatMap(({ rows = [] }) => rows))}`;
      const lines = text
        .split('\n')
        .slice(origin === 'web' ? 0 : 1)
        .filter((line) => line.trim());
      return `${[label, ...lines.map(asLiteral)].map((line) => `> ${line}`).join('  \n')} ${marks}`;
    })
    .join('\n\n');
}
