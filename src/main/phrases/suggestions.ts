import { hasMark } from '@shared/citations';
import type { Suggestion } from '@shared/phrases';
import { z } from 'zod';
import type { GateRules } from '../agent/gate/context';
import { editDraft } from '../agent/gate/editing';
import { isCaveat } from '../agent/gate/length';
import type { Piece } from '../agent/gate/pieces';
import { pacer } from '../platform/pace';
import type { Database } from '../store/database';
import { findFigures } from '../text/figures/find';
import { digestOf } from './built-in';
import type { PastDraft } from './past-drafts';
import { keyOf, objectionTo, ruleFor } from './vetting';

const MIN_QUESTIONS = 3;
const MAX_SUGGESTIONS = 12;
const MAX_CHARACTERS = 120;

const mayBeFiller = (piece: Piece, text: string) =>
  piece.kind === 'sentence' &&
  !piece.pinned &&
  text.length <= MAX_CHARACTERS &&
  !hasMark(text) &&
  !findFigures(text).length;

/** What the gate leaves at either end of a draft: a whole sentence, or the first one's opening words. */
function endsOf(pieces: Piece[]): Suggestion['rule'][] {
  const [first, last] = [pieces[0], pieces.at(-1)];
  if (!first || !last) return [];
  const lead = first.text.match(/^[^,，]{4,40}(?=[,，])/)?.[0];
  const sentences =
    first === last
      ? []
      : ([
          [first, 'opening'],
          [last, 'closing'],
        ] as const);
  return [
    ...(lead && mayBeFiller(first, lead) ? [{ ...ruleFor(lead), scope: 'words', place: 'opening' } as const] : []),
    ...sentences.flatMap(([piece, place]) =>
      mayBeFiller(piece, piece.text) && !isCaveat(piece)
        ? { ...ruleFor(piece.text), scope: 'sentence' as const, place }
        : [],
    ),
  ];
}

export function suggestionsIn(database: Database) {
  const digest = (text: string) => digestOf(keyOf(text));
  const isDismissed = (text: string) =>
    database.get(z.unknown(), 'SELECT 1 FROM dismissed_suggestions WHERE digest = ?', digest(text));

  return {
    dismiss: (text: string) =>
      void database.run('INSERT OR IGNORE INTO dismissed_suggestions VALUES (?)', digest(text)),

    /** Openings and closings that recur whatever was asked. One that recurs for the same question is its answer. */
    async among(drafts: PastDraft[], rules: GateRules, listed: Set<string>): Promise<Suggestion[]> {
      const found = new Map<string, Suggestion & { questions: Set<string> }>();
      const pace = pacer();
      for (const { draft, question, intent } of drafts) {
        await pace();
        if (intent === 'CHAT' || intent === 'CLARIFICATION') continue;
        for (const rule of endsOf(editDraft(draft, { question, intent, rules, budget: Infinity }).pieces)) {
          const key = keyOf(rule.text);
          const entry = found.get(key) ?? { rule, drafts: 0, questions: new Set() };
          found.set(key, { ...entry, drafts: entry.drafts + 1, questions: entry.questions.add(keyOf(question)) });
        }
      }
      return [...found]
        .filter(
          ([key, { rule, questions }]) =>
            questions.size >= MIN_QUESTIONS && !listed.has(key) && !objectionTo(rule.text) && !isDismissed(rule.text),
        )
        .map(([, { rule, drafts }]) => ({ rule, drafts }))
        .sort((a, b) => b.drafts - a.drafts)
        .slice(0, MAX_SUGGESTIONS);
    },
  };
}
