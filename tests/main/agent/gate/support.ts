import { compileRules } from '../../../../src/main/agent/gate/context';
import { runGate } from '../../../../src/main/agent/gate/gate';
import { readBuiltInLists } from '../../../../src/main/phrases/built-in';

export const builtInPhrases = readBuiltInLists().flatMap(({ rules }) =>
  [...rules].map(([id, rule]) => ({ ...rule, id, own: false })),
);
const rules = compileRules({ phrases: builtInPhrases });

export function contextWith({ sources = undefined, ...rest } = {}) {
  const numbered = sources?.map((text, at) => ({ number: at + 1, text }));
  return { question: '', intent: 'SIMPLE_QUERY', budget: 300, rules, sources: numbered, ...rest };
}

export const gate = (draft, context = {}) => runGate(draft, contextWith(context));
export const checkOf = (result, name) => result.checks.find((check) => check.name === name);

/** Rules that hold just one phrase of the user's. */
export function ownRules(text, scope, place = 'anywhere') {
  return compileRules({ phrases: [{ id: 'mine', text, scope, place, language: 'en', own: true }] });
}
