import type { Handlers } from '@shared/calls/call';
import type { phraseCalls } from '@shared/calls/phrases';
import { type CheckName, checkNameSchema } from '@shared/gate';
import { defaultBudgets, type IntentType } from '@shared/intent';
import { runGate } from '../agent/gate/gate';
import { pastDrafts } from '../phrases/past-drafts';
import { blankProfile, layered } from '../phrases/profiles';
import { replay } from '../phrases/replay';
import { stretchesOf } from '../phrases/stretches';
import { keyOf, ruleFor } from '../phrases/vetting';
import type { Parts } from './parts';

const allChecksOn = Object.fromEntries(checkNameSchema.options.map((name) => [name, true])) as Record<
  CheckName,
  boolean
>;
const files = () => import('../phrases/files/transfer');

export function phraseHandlers({ phrases, database }: Parts): Handlers<typeof phraseCalls> {
  const { lists, versions, editing, profiles, rulebook, suggestions } = phrases.studio;
  const everyPhrase = () => lists.rows().flatMap(({ id }) => lists.phrasesOf(id));
  const budgetOf = (intent: IntentType, clientId: string | null) =>
    phrases.budgetsFor(clientId)[intent] ?? defaultBudgets[intent];

  return {
    lists: lists.described,
    addList: ({ name }) => lists.add(name),
    removeList: ({ id }) => lists.remove(id),

    all() {
      const firings = phrases.firings();
      return everyPhrase().map((phrase) => ({ ...phrase, fired: firings.get(phrase.id) ?? 0 }));
    },
    propose: ({ text }) => ruleFor(text),
    objection: (change) => editing.objection(change)?.wording ?? null,
    change: editing.change,

    versions: ({ listId }) => versions.history(listId),
    undo: ({ listId, version }) => versions.undo(listId, version),
    restore: ({ listId, version }) => versions.restore(listId, version),

    gate: ({ reply, intent, question, sources, clientId }) =>
      runGate(reply, {
        intent,
        question: question ?? '',
        budget: budgetOf(intent, clientId),
        sources: sources?.map((text, at) => ({ number: at + 1, text })),
        rules: phrases.rulesFor(clientId),
      }),
    preview({ text, intent, change }) {
      const rules = rulebook(null, { change: change && !editing.objection(change) ? change : undefined });
      const gate = runGate(text, { intent, question: '', budget: budgetOf(intent, null), rules });
      return { gate, stretches: stretchesOf(text, [], gate.edits) };
    },
    replay(change) {
      const refusal = editing.objection(change);
      if (refusal) throw refusal;
      const old = lists.phrasesOf(change.listId).find(({ id }) => id === change.id);
      return replay(pastDrafts(database), change, old, rulebook);
    },
    suggestions: () =>
      suggestions.among(pastDrafts(database), rulebook(null), new Set(everyPhrase().map(({ text }) => keyOf(text)))),
    dismissSuggestion: ({ text }) => suggestions.dismiss(text),

    importFile: async ({ listId, path }) => (await files()).importFile(phrases.studio, listId, path),
    exportFile: async ({ listId, format, path }) => (await files()).exportFile(phrases.studio, listId, format, path),

    profile({ clientId }) {
      const standard = { ...blankProfile, budgets: defaultBudgets, checks: allChecksOn };
      return {
        profile: profiles.get(clientId),
        inherited: clientId ? layered(standard, profiles.get(null)) : standard,
      };
    },
    saveProfile: ({ clientId, profile }) => profiles.update(clientId, () => profile),
  };
}
