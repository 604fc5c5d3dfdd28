import { randomUUID } from 'node:crypto';
import { type KeptAnswer, type KeptWords, keptAnswerSchema, MAX_KEPT_CHARACTERS } from '@shared/calls/kept';
import { citedSources, replySchema, type Source, sourceSchema, type Turn } from '@shared/turn';
import type { Wording } from '@shared/wording';
import { z } from 'zod';
import { deidentify } from '../../clients/identity';
import { clientNamedIn } from '../../experience/sharing';
import { json } from '../../store/database';
import type { LearningParts } from '../parts';
import { fault, say } from '../wording';
import type { Reliance } from './reliance';

const answerSchema = z.object({
  reply: replySchema,
  sources: z.array(sourceSchema),
  /** Each source's state when the answer was approved, or last reviewed. */
  states: z.array(z.string()),
});
const row = keptAnswerSchema.omit({ review: true }).extend({ answer: json(answerSchema).nullable() });
export type Kept = z.infer<typeof row>;

const SELECT = `SELECT id, kind, client_id AS clientId, turn_id AS turnId, question, context, text, answer, kept_at AS keptAt,
  (SELECT c.id FROM turns JOIN conversations c ON c.id = conversation_id WHERE turns.id = turn_id AND removed_at IS NULL)
  AS conversationId FROM kept_answers`;
/** A source that has gone into another client's file. No review can vouch for that. */
const MOVED = 'moved';
const NEWEST = 'ORDER BY kept_at DESC, rowid DESC';

const allOf = ({ question, context, text }: KeptWords) => [question, context, text].join('\n');

/** Those that a reply cites, and those that its figures and statements were checked against. */
function sourcesBehind(turn: Turn): Source[] {
  const cited = citedSources(turn);
  const checked = [...turn.figures, ...(turn.reply?.gate.claims ?? [])].map(({ source }) => source);
  return turn.sources.filter((source) => cited.includes(source) || checked.includes(source.number));
}

/** A result of a tool or the web may hold for one day only, and an offer must not be made twice. */
function canApprove(turn: Turn): boolean {
  const { ending, reply, proposals, images } = turn;
  const whole = ending?.outcome === 'answered' && !ending.cut && reply !== undefined && reply.voice !== 'notice';
  const lasting = sourcesBehind(turn).every(({ origin }) => origin !== 'tool' && origin !== 'web');
  return whole && lasting && images.length === 0 && proposals.every(({ heard }) => heard);
}

/** The consultant's corrections and approved answers. Each stays in its client's file until it is shared. */
export function keptAnswersIn({ database, turns, conversations, clients }: LearningParts, reliance: Reliance) {
  const where = (condition: string, ...values: (string | null)[]) =>
    database.all(row, `${SELECT} WHERE ${condition} ${NEWEST}`, ...values);

  function get(id: string): Kept {
    const [found] = where('id = ?', id);
    if (!found) throw fault('no-such-kept');
    return found;
  }

  function deidentified({ question, context, text }: KeptWords): KeptWords {
    const clean = (words: string) => deidentify(database, words, '[…]');
    return { question: clean(question), context: clean(context), text: clean(text) };
  }

  function refuseNames(words: string): void {
    const named = clientNamedIn(database, words);
    if (named) throw fault('kept-names-client', { name: named.name });
  }

  function wordsOf(turn: Turn, text: string): KeptWords {
    const earlier = turn.intent?.isFollowUp ? turns.history(turn.conversationId, turn.again ?? turn.id) : [];
    const before = earlier.findLast(({ role, text }) => role === 'user' && text !== turn.question)?.text ?? '';
    return {
      question: turn.question.slice(0, MAX_KEPT_CHARACTERS),
      context: before.slice(0, MAX_KEPT_CHARACTERS),
      text,
    };
  }

  function put(turn: Turn, kind: Kept['kind'], { question, context, text }: KeptWords, answer?: Kept['answer']) {
    const id = randomUUID();
    const { clientId } = conversations.get(turn.conversationId);
    const values = [id, clientId, turn.id, kind, question, context, text, answer && JSON.stringify(answer), Date.now()];
    database.run('INSERT OR REPLACE INTO kept_answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)', ...values);
    return { id };
  }

  function stateOf({ origin, documentId, text, quote }: Source, clientId: string | null): string {
    const isAnothers = 'SELECT 1 FROM documents WHERE id = ? AND client_id NOT NULL AND client_id IS NOT ?';
    if (documentId)
      return database.get(z.object({}), isAnothers, documentId, clientId) ? MOVED : reliance.stateOf(documentId);
    if (origin === 'correction')
      return where(`kind = 'correction' AND text = ?`, quote).length > 0 ? 'in-force' : 'withdrawn';
    const file = clientId ? clients.fileText(clientId) : '';
    return text
      .split('\n')
      .slice(1)
      .every((line) => file.includes(line))
      ? 'in-force'
      : 'rewritten';
  }

  function reviewOf({ answer, clientId }: Kept): Wording[] {
    const reasons = (answer?.sources ?? []).flatMap((source, at) => {
      const state = stateOf(source, clientId);
      return state === answer?.states[at] && state !== MOVED
        ? []
        : say('review', { document: source.document, state: state.split(' ')[0] ?? '' });
    });
    return [...new Map(reasons.map((reason) => [reason.en, reason])).values()];
  }

  function reword({ id, kind, text: approved }: Kept, words: KeptWords, clientId: string | null): void {
    const { question, context, text } = kind === 'approved' ? { ...words, text: approved } : words;
    if (clientId === null) refuseNames(allOf({ question, context, text }));
    const sql = 'UPDATE kept_answers SET question = ?, context = ?, text = ?, client_id = ? WHERE id = ?';
    database.run(sql, question, context, text, clientId, id);
  }

  function isPrivate({ origin, documentId }: Source): boolean {
    const sql = 'SELECT 1 FROM documents WHERE id = ? AND client_id IS NULL';
    return origin !== 'library' || !database.get(z.object({}), sql, documentId);
  }

  const remove = (id: string) => void database.run('DELETE FROM kept_answers WHERE id = ?', id);
  const approvedIdOf = ({ id, reply }: Turn) =>
    where(`kind = 'approved' AND (turn_id = ? OR id = ?)`, id, reply?.approved?.id ?? null)[0]?.id ?? null;

  return {
    remove,
    reviewOf,
    /** The client's own and the practice's: the only way by which a turn reads them. */
    visibleTo: (clientId: string | null) => where('client_id IS NULL OR client_id = ?', clientId),
    list: (): KeptAnswer[] => where('true').map((kept) => keptAnswerSchema.parse({ ...kept, review: reviewOf(kept) })),
    approvalOf: (turn: Turn) => ({ approvedId: approvedIdOf(turn), canApprove: canApprove(turn) }),

    /** Follows a reply's rating. One that is found wrong is approved no longer. */
    noteVerdict(turn: Turn, { faulted, correction }: { faulted: boolean; correction: string }): void {
      const approvedId = faulted && approvedIdOf(turn);
      if (approvedId) remove(approvedId);
      database.run(`DELETE FROM kept_answers WHERE turn_id = ? AND kind = 'correction'`, turn.id);
      if (!faulted || !correction || !turn.question) return;
      const words = wordsOf(turn, correction);
      const reachesAll = conversations.get(turn.conversationId).clientId === null;
      put(turn, 'correction', reachesAll && clientNamedIn(database, allOf(words)) ? deidentified(words) : words);
    },

    approve(turn: Turn): { id: string } {
      if (!turn.reply || !canApprove(turn)) throw fault('cannot-approve');
      if (
        database.get(
          z.object({}),
          `SELECT 1 FROM ratings WHERE turn_id = ? AND rating IN ('wrong', 'off-point')`,
          turn.id,
        )
      )
        throw fault('rated-wrong');
      const { clientId } = conversations.get(turn.conversationId);
      const words = wordsOf(turn, turn.text);
      if (clientId === null) refuseNames(allOf(words));
      const { gate, cautions } = turn.reply;
      const sources = sourcesBehind(turn);
      // The other checks' remarks are on the draft, and on a wording of the question that may not come again.
      const checks = gate.checks.filter(({ name }) => name === 'figures' || name === 'claims');
      const reply = {
        voice: 'approved' as const,
        draft: gate.text,
        cautions,
        gate: { ...gate, checks, edits: [], addedMarks: [] },
      };
      return database.transaction(() => {
        const sql = `DELETE FROM kept_answers WHERE kind = 'approved' AND client_id IS ? AND question = ? AND context = ?`;
        database.run(sql, clientId, words.question, words.context);
        return put(turn, 'approved', words, { reply, sources, states: sources.map((one) => stateOf(one, clientId)) });
      });
    },

    confirm(id: string): void {
      const { answer, clientId } = get(id);
      if (!answer) return;
      const states = answer.sources.map((source) => stateOf(source, clientId));
      const sql = 'UPDATE kept_answers SET answer = ?, kept_at = ? WHERE id = ?';
      database.run(sql, JSON.stringify({ ...answer, states }), Date.now(), id);
    },

    edit: (id: string, words: KeptWords) =>
      database.transaction(() => {
        const kept = get(id);
        reword(kept, words, kept.clientId);
        if (kept.kind === 'approved' || kept.text === words.text) return;
        const now = Date.now();
        database.run('UPDATE kept_answers SET kept_at = ? WHERE id = ?', now, id);
        database.run(
          'UPDATE ratings SET correction = ?, corrected_at = ? WHERE turn_id = ?',
          words.text,
          now,
          kept.turnId,
        );
      }),

    draftShare(id: string): KeptWords {
      const kept = get(id);
      return { ...deidentified(kept), ...(kept.answer && { text: kept.text }) };
    },

    share(id: string, reviewed: KeptWords): void {
      const kept = get(id);
      const own = kept.answer?.sources.find(isPrivate);
      if (own) throw fault('cites-client-file', { document: own.document });
      reword(kept, reviewed, null);
    },
  };
}
export type KeptAnswers = ReturnType<typeof keptAnswersIn>;
