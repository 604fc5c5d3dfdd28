import columns from '@resources/phrases/columns.json';
import { type PhraseRule, phraseRuleSchema } from '@shared/phrases';
import { normalise } from '../../text/normalise';
import { ruleFor } from '../vetting';
import { fault } from '../wording';

export const COLUMNS = ['text', 'language', 'scope', 'place', 'enabled'] as const;
type Column = (typeof COLUMNS)[number];
export type Cells = Partial<Record<Column, string>>;

/** The key whose spellings include a cell, whatever its case or script. */
function meaningOf(cell: string, spellings: Record<string, string>): string | undefined {
  const word = normalise(cell).trim();
  return Object.keys(spellings).find((key) => spellings[key]?.split('|').includes(word));
}

export const columnNamed = (cell: string) => COLUMNS.find((column) => column === meaningOf(cell, columns.headers));

/** A row's rule. Cells that it leaves blank keep their value in `old`, or else take the usual one. */
export function ruleIn(cells: Cells, old?: PhraseRule): PhraseRule {
  const rule: Record<string, unknown> = { ...(old ?? ruleFor(cells.text ?? '')) };
  for (const column of ['language', 'scope', 'place', 'enabled'] as const) {
    const value = cells[column]?.trim();
    if (!value) continue;
    const meaning = meaningOf(value, columns[column]);
    if (!meaning)
      throw fault('bad-cell', { value: value.slice(0, 40), column, choices: Object.keys(columns[column]).join(', ') });
    rule[column] = column === 'enabled' ? meaning === 'true' : meaning;
  }
  return phraseRuleSchema.parse(rule);
}
