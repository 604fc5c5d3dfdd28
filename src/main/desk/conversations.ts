import messages from '@resources/messages/conversations.json';
import type { Handlers } from '@shared/calls/call';
import type { conversationCalls } from '@shared/calls/conversations';
import { faultsFrom } from '@shared/fault';
import type { Reply, Turn } from '@shared/turn';
import { settle } from '../agent/proposals';
import { recorderOf } from '../agent/recorder';
import { restoreEdits } from '../agent/reply';
import { knownWords } from '../agent/task';
import { groupsIn } from '../library/documents/catalogue';
import type { Asking } from './asking';
import type { Parts } from './parts';

const fault = faultsFrom(messages);

export function conversationHandlers(parts: Parts, asking: Asking): Handlers<typeof conversationCalls> {
  const { conversations, turns, phrases, learning, notify } = parts;

  function finished(turnId: string) {
    const turn = turns.get(turnId);
    if (!turn.ending) throw fault('still-answering');
    return { turn, recorder: recorderOf(turn, parts), clientId: conversations.get(turn.conversationId).clientId };
  }

  async function gateAgain(turnId: string, restored: Reply['restored']): Promise<Turn> {
    const { turn, recorder, clientId } = finished(turnId);
    if (!turn.reply) return turn;
    const known = knownWords({ clientId, history: turns.history(turn.conversationId, turn.id) }, parts);
    const reply = await restoreEdits(turn, turn.reply, restored, { rules: phrases.rulesFor(clientId), known }, parts);
    recorder.emit({ type: 'reply', reply });
    return recorder.turn;
  }

  return {
    list: () => conversations.list(),
    create: ({ clientId }) => conversations.create(clientId),
    update: ({ id, ...change }) => conversations.update(id, change),
    async remove({ id }) {
      await asking.stop(id);
      conversations.setRemoved(id, true);
    },
    restore: ({ id }) => conversations.setRemoved(id, false),
    search: ({ text }) => (text.trim() ? turns.search(text.trim()) : []),
    turns: ({ conversationId, limit, before }) => turns.page(conversationId, limit, before),
    turn: ({ id }) => turns.get(id),
    ask: (question) => asking.ask(question),
    sources: ({ clientId, keptTo }) => ({
      documents: parts.library.catalogue({ clientId, keptTo: keptTo ?? undefined }).entries,
      groups: groupsIn(parts.database),
    }),
    stop: ({ conversationId }) => asking.stop(conversationId),

    async decide({ turnId, proposalId, accept }) {
      const { turn, recorder, clientId } = finished(turnId);
      const proposal = turn.proposals.find(({ id, status }) => id === proposalId && status === 'waiting');
      if (!proposal) throw fault('already-decided');
      const query = accept && proposal.action.kind === 'web-search' ? proposal.action.query : undefined;
      if (query && asking.isRunning(turn.conversationId)) throw fault('still-answering');
      settle(proposal, accept, clientId, { ...parts, recorder });
      notify({ kind: 'changed', area: 'clients' });
      if (query) {
        const { conversationId, question: text, images } = turn;
        await asking.ask(
          { conversationId, text, images, history: [], again: turn.id, intent: turn.intent?.type },
          query,
        );
      }
      return recorder.turn;
    },

    async undoEdit({ turnId, edit }) {
      const { turn } = finished(turnId);
      const edits =
        turn.reply?.gate.edits.filter(({ check }, index) => check !== 'claims' && index === (edit ?? index)) ?? [];
      if (edits.length === 0) return turn;
      const now = await gateAgain(turnId, [
        ...(turn.reply?.restored ?? []),
        ...edits.map((one) => ({ ...one, at: Date.now() })),
      ]);
      learning.noteRestored(turn, edits);
      return now;
    },
    async redoEdit({ turnId, restored: index }) {
      const { turn } = finished(turnId);
      const { restored = [] } = turn.reply ?? {};
      const range = restored[index];
      if (!range) return turn;
      const now = await gateAgain(turnId, restored.toSpliced(index, 1));
      learning.noteRemovedAgain(turn, range);
      return now;
    },

    unsent: ({ conversationId }) => conversations.unsent(conversationId),
    typing({ conversationId, text }) {
      conversations.keepUnsent(conversationId, text);
      if (text) asking.warm(conversationId ? conversations.get(conversationId).clientId : null);
    },
  };
}
