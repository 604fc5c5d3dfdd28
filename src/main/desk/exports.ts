import { resolve } from 'node:path';
import messages from '@resources/messages/conversations.json';
import type { Handlers } from '@shared/calls/call';
import type { ExportSubject, exportCalls } from '@shared/calls/exports';
import { faultsFrom } from '@shared/fault';
import { inReadingOrder } from '@shared/numbering';
import type { Turn } from '@shared/turn';
import { z } from 'zod';
import type { Note } from '../exporting/file-note';
import { languageOf } from '../text/language';
import type { Parts } from './parts';

const fault = faultsFrom(messages);

const ALL_TURNS = 1_000_000;
const exporting = () => import('../exporting');

export function exportHandlers({ conversations, turns, database, learning }: Parts): Handlers<typeof exportCalls> {
  const afterwordsOn = (turn: Turn) => learning.afterwordsOn(turn).map(({ wording }) => wording);
  /** An export must not tell which set-up wrote a reply that still waits for its vote. */
  const masked = (turn: Turn): Turn =>
    learning.comparisons.isBlind(turn) ? { ...turn, model: '?', steps: [], trial: undefined } : turn;

  function noteOf({ conversationId, turnId, language }: ExportSubject): Note {
    const { title, clientId } = conversations.get(conversationId);
    const chosen = turnId ? [turns.get(turnId)] : turns.page(conversationId, ALL_TURNS).turns;
    if (chosen.some((turn) => turn.conversationId !== conversationId)) throw fault('no-such-turn');
    const client = database.get(z.object({ name: z.string() }), 'SELECT name FROM clients WHERE id = ?', clientId);
    return {
      title,
      client: client?.name,
      turns: chosen.map(masked),
      afterwordsOn,
      language: language ?? languageOf(chosen[0]?.question ?? title),
      exportedAt: Date.now(),
    };
  }

  return {
    async reply({ turnId, withSources }) {
      const { replyToSend, asPlainText, asHtml } = await exporting();
      const turn = turns.get(turnId);
      const content = replyToSend(inReadingOrder(turn), withSources, afterwordsOn(turn));
      return { text: asPlainText(content), html: asHtml(content) };
    },
    name: async (subject) => (await exporting()).fileNameOf(noteOf(subject)),
    page: async (subject) => (await exporting()).pageOf(noteOf(subject)),
    async save({ format, path, ...subject }) {
      const note = noteOf(subject);
      await (await exporting()).save(note, format, resolve(path));
      return { path: resolve(path), turns: note.turns.length };
    },
  };
}
