import columns from '@resources/phrases/columns.json';
import { type PhraseRule, phraseRuleSchema } from '@shared/phrases';
import { normalise } from '../../text/normalise';
import { ruleFor } from '../vetting';
import { fault } from '../wording';

export const COLUMNS = ['text', 'language', 'scope', 'place', 'enabled'] as const;
export type Column = (typeof COLUMNS)[number];
export type Cells = Partial<Record<Column, string>>;

/** The key whose spellings include a cell, whatever its case or script. */
function meaningOf(cell: string, spellings: Record<string, string>): string | undefined {
  const word = normalise(cell)
    .replace(/\(.*\)|[.:]\s*$/g, '')
    .trim();
  return Object.keys(spellings).find((key) => spellings[key]?.split('|').includes(word));
}

const SETTINGS = ['language', 'scope', 'place', 'enabled'] as const;

/** `other` is a heading that sheets often have and phrases do not, such as Notes. */
export const columnNamed = (cell: string) =>
  [...COLUMNS, 'other' as const].find((column) => column === meaningOf(cell, columns.headers));

/** The setting that most of a column's cells are values of. */
export const settingIn = (cells: string[]) =>
  SETTINGS.find((column) => 2 * cells.filter((cell) => meaningOf(cell, columns[column])).length > cells.length);

export const readsAsTitle = (cell: string) => new RegExp(columns.title).test(normalise(cell).trim());

/** A row's rule. Cells that it leaves blank keep their value in `old`, or else take the usual one. */
export function ruleIn(cells: Cells, old?: PhraseRule): PhraseRule {
  const rule: Record<string, unknown> = { ...(old ?? ruleFor(cells.text ?? '')) };
  for (const column of SETTINGS) {
    const value = cells[column]?.trim();
    if (!value) continue;
    const meaning = meaningOf(value, columns[column]);
    if (!meaning) throw fault(`bad-${column}`, { value: value.slice(0, 40) });
    rule[column] = column === 'enabled' ? meaning === 'true' : meaning;
  }
  return phraseRuleSchema.parse(rule);
}
