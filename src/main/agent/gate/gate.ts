import type { Check, GateResult } from '@shared/gate';
import { budgetLength } from '../../text/length';
import { say } from './check';
import type { GateContext } from './context';
import { checks, editDraft } from './editing';
import { checkFigures } from './figures/verify';

export type { GateContext, GateRules } from './context';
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
