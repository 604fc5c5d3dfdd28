import { resolve } from 'node:path';
import messages from '@resources/messages/conversations.json';
import type { Handlers } from '@shared/calls/call';
import type { ExportSubject, exportCalls } from '@shared/calls/exports';
import { faultsFrom } from '@shared/fault';
import { inReadingOrder } from '@shared/numbering';
import type { Turn } from '@shared/turn';
import { z } from 'zod';
import { registerIn } from '../clients/register';
import type { Note } from '../exporting/file-note';
import { languageOf } from '../text/language';
import { splitSentences } from '../text/sentences';
import type { Parts } from './parts';

const fault = faultsFrom(messages);

const LONGEST_TITLE = 400;
const ALL_TURNS = 1_000_000;
const exporting = () => import('../exporting');

/** A conversation that the user has not named is called by its first question, cut to fit the sidebar. */
function wholeTitle(title: string, firstQuestion = ''): string {
  const question = firstQuestion.replace(/\s+/g, ' ').trim();
  if (!title.endsWith('…') || !question.startsWith(title.slice(0, -1))) return title;
  // A pasted letter is no title, and the note gives it in full just below.
  return question.length <= LONGEST_TITLE
    ? question
    : (splitSentences(question)[0]?.text ?? title).slice(0, LONGEST_TITLE);
}

const afterwordsOn = ({ learning }: Parts, turn: Turn) => learning.afterwordsOn(turn).map(({ wording }) => wording);

/** An export must not tell which set-up wrote a reply that still waits for its vote. */
const masked = ({ learning }: Parts, turn: Turn): Turn =>
  learning.comparisons.isBlind(turn) ? { ...turn, model: '?', steps: [], trial: undefined } : turn;

export function noteOf(parts: Parts, { conversationId, turnId, language }: ExportSubject): Note {
  const { conversations, turns, database, settings } = parts;
  const { title, clientId } = conversations.get(conversationId);
  const chosen = turnId ? [turns.get(turnId)] : turns.page(conversationId, ALL_TURNS).turns;
  if (chosen.some((turn) => turn.conversationId !== conversationId)) throw fault('no-such-turn');
  const client = clientId ? registerIn(database).get(clientId) : undefined;
  const first = 'SELECT question FROM turns WHERE conversation_id = ? ORDER BY position LIMIT 1';
  return {
    title: wholeTitle(title, database.get(z.object({ question: z.string() }), first, conversationId)?.question),
    client: client?.name,
    fileNumber: client?.fileNumber,
    consultant: settings.get().consultant,
    turns: chosen.map((turn) => masked(parts, turn)),
    afterwordsOn: (turn) => afterwordsOn(parts, turn),
    language: language ?? languageOf(chosen[0]?.question ?? title),
    exportedAt: Date.now(),
  };
}

export function exportHandlers(parts: Parts): Handlers<typeof exportCalls> {
  const { turns } = parts;
  return {
    async reply({ turnId, withSources }) {
      const { replyToSend, asPlainText, asHtml } = await exporting();
      const turn = turns.get(turnId);
      const content = replyToSend(inReadingOrder(turn), withSources, afterwordsOn(parts, turn));
      return { text: asPlainText(content), html: asHtml(content) };
    },
    name: async (subject) => (await exporting()).fileNameOf(noteOf(parts, subject)),
    page: async (subject) => (await exporting()).pageOf(noteOf(parts, subject)),
    async save({ format, path, ...subject }) {
      const note = noteOf(parts, subject);
      await (await exporting()).save(note, format, resolve(path));
      return { path: resolve(path), turns: note.turns.length };
    },
  };
}
