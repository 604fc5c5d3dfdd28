import type { Handlers } from '@shared/calls/call';
import type { phraseCalls } from '@shared/calls/phrases';
import { type CheckName, checkNameSchema } from '@shared/gate';
import { defaultBudgets, type IntentType } from '@shared/intent';
import { compileRules } from '../agent/gate/context';
import { checkReply, runGate } from '../agent/gate/gate';
import { idsMatching, phrasesRemoving, repliesEditedBy } from '../phrases/lookup';
import { pastDrafts } from '../phrases/past-drafts';
import { blankProfile, layered } from '../phrases/profiles';
import { replay } from '../phrases/replay';
import { stretchesOf } from '../phrases/stretches';
import { dangerOf, keyOf, ruleFor } from '../phrases/vetting';
import type { Parts } from './parts';

const allChecksOn = Object.fromEntries(checkNameSchema.options.map((name) => [name, true])) as Record<
  CheckName,
  boolean
>;
const files = () => import('../phrases/files/transfer');

export function phraseHandlers({ phrases, database, entailment, embedders }: Parts): Handlers<typeof phraseCalls> {
  const { lists, versions, editing, profiles, rulebook, suggestions } = phrases.studio;
  const budgetOf = (intent: IntentType, clientId: string | null) =>
    phrases.budgetsFor(clientId)[intent] ?? defaultBudgets[intent];

  return {
    lists: lists.described,
    addList: ({ name }) => lists.add(name),
    removeList: ({ id }) => lists.remove(id),

    all() {
      const firings = phrases.firings();
      return lists.every().map((phrase) => ({
        ...phrase,
        fired: firings.get(phrase.id) ?? 0,
        danger: phrase.own ? dangerOf(phrase.text)?.wording : undefined,
      }));
    },
    one: ({ id }) => lists.every().find((phrase) => phrase.id === id) ?? null,
    propose: ({ text }) => ruleFor(text),
    objection: (change) => editing.objection(change)?.wording ?? null,
    change: editing.change,
    changeMany: ({ ids, action }) => editing.changeMany(ids, action),
    matching: ({ text }) => idsMatching(text, compileRules({ phrases: lists.every() })),
    removing({ texts }) {
      const [all, inForce] = [lists.every(), rulebook(null)];
      return [...new Set(texts.flatMap((text) => phrasesRemoving(text, all, inForce)))];
    },
    firedIn: ({ id }) => repliesEditedBy(database, id),

    versions: ({ listId }) => lists.history(listId),
    undo: ({ listId, version }) => versions.undo(listId, version),
    restore: ({ listId, version }) => versions.restore(listId, version),

    gate: ({ reply, intent, question, sources, clientId }) =>
      checkReply(
        reply,
        {
          intent,
          question: question ?? '',
          budget: budgetOf(intent, clientId),
          sources: sources?.map((text, at) => ({ number: at + 1, text })),
          rules: phrases.rulesFor(clientId),
        },
        { entailment, embedders },
      ),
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
      suggestions.among(pastDrafts(database), rulebook(null), new Set(lists.every().map(({ text }) => keyOf(text)))),
    dismissSuggestion: ({ text }) => suggestions.dismiss(text),

    previewImport: async (request) => (await files()).previewImport(phrases.studio, request),
    importFile: async (request) => (await files()).importFile(phrases.studio, request),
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
