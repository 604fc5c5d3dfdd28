import { editSchema } from '@shared/gate';
import { replyLinkSchema } from '@shared/reply-link';
import { z } from 'zod';
import { compileRules, type GateRules } from '../agent/gate/context';
import { editDraft } from '../agent/gate/editing';
import { type Database, json } from '../store/database';
import { languageOf } from '../text/language';
import { fold } from '../text/normalise';
import type { ListedPhrase } from './lists';

const MAX_REPLIES = 100;
/** What a wildcard, and the rest of a reply, are taken to be when a phrase's own words are tried out. */
const STAND_INS = {
  en: { wild: 'this', fact: 'Fees rise.', comma: ', ', stop: '. ' },
  zh: { wild: '您', fact: '费用上涨。', comma: '，', stop: '。' },
};

export function idsMatching(text: string, { findPhrases }: GateRules): string[] {
  return [...new Set(findPhrases(fold(text)).map(({ phrase }) => phrase.id))];
}

/** Those of the phrases in force that would each, alone, take these words from the start or the end of a reply. */
export function phrasesRemoving(text: string, phrases: ListedPhrase[], inForce: GateRules): ListedPhrase[] {
  const { wild, fact, comma, stop } = STAND_INS[languageOf(text)];
  const words = text.replaceAll('*', wild).replace(/[\s,.!，。！]+$/, '');
  const drafts = [words + stop + fact, words + comma + fact, `${fact} ${words}${stop}`];
  const matching = idsMatching(words, inForce);
  return phrases.filter((phrase) => {
    if (!matching.includes(phrase.id)) return false;
    const context = { question: '', intent: 'SIMPLE_QUERY', budget: Infinity } as const;
    const rules = compileRules({ phrases: [phrase] });
    return drafts.some((draft) => editDraft(draft, { ...context, rules }).removals.some(({ phraseId }) => phraseId));
  });
}

export function repliesEditedBy(database: Database, phraseId: string) {
  const sql = `SELECT t.id AS turnId, c.id AS conversationId, (SELECT name FROM clients WHERE id = client_id) AS client,
      asked_at AS askedAt, question, draft, record -> '$.reply.gate.edits' AS edits
    FROM turns t JOIN conversations c ON c.id = t.conversation_id
    WHERE removed_at IS NULL AND draft NOT IN ('', text)
      AND EXISTS (SELECT 1 FROM json_each(record, '$.reply.gate.edits') WHERE value ->> 'phraseId' = ?)
    ORDER BY position DESC LIMIT ${MAX_REPLIES}`;
  const row = replyLinkSchema.extend({ draft: z.string(), edits: json(z.array(editSchema)) });
  return database.all(row, sql, phraseId).map(({ draft, edits, ...reply }) => ({
    ...reply,
    removed: edits.filter((edit) => edit.phraseId === phraseId).map(({ start, end }) => draft.slice(start, end).trim()),
  }));
}
