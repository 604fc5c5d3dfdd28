import type { Check, GateResult } from '@shared/gate';
import { budgetLength } from '../../text/length';
import { checks } from './checks';
import type { GateContext } from './context';
import { editDraft } from './editing';
import { checkFigures } from './figures/verify';
import { say } from './wording';

export type { GateContext } from './context';
export type { GateRules } from './rules';
export { streamGate } from './stream';

/** Removes and marks, and never writes a word. The same draft and context always give the same result. */
export function runGate(draft: string, context: GateContext): GateResult {
  const { budget, rules } = context;
  const edited = editDraft(draft, context);
  const { text, removals } = edited;
  const gated = { ...edited, figures: checkFigures(text, edited.pieces, context), length: budgetLength(text) };
  return {
    text,
    checks: checks.map(
      ({ name, report }): Check => ({
        name,
        ...(rules.off.has(name) ? { status: 'pass', detail: say('off') } : report(gated, context)),
      }),
    ),
    edits: removals.map(({ capitalise: _capitalise, closing: _closing, ...edit }) => edit),
    figures: gated.figures,
    length: Math.round(gated.length),
    budget,
    lists: rules.lists,
  };
}
