import { call, type Input } from '../../desk';
import { onNotice } from '../../desk/notices';

/** A conversation that nothing has been asked in yet: one that is already there, or else a new one. */
export async function blankConversation(clientId: string | null) {
  const conversations = await call('conversations.list');
  const blank = conversations.find((conversation) => conversation.clientId === clientId && !conversation.title);
  return blank ?? call('conversations.create', { clientId });
}

/** Resolves as soon as the question is stored, which is when the composer may let go of it. */
export function startTurn(question: Input<'conversations.ask'>, onLaterFault: (error: unknown) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    let onFault = reject;
    const stop = onNotice((notice) => {
      if (notice.kind !== 'turn-started' || notice.turn.conversationId !== question.conversationId) return;
      onFault = onLaterFault;
      resolve();
    });
    call('conversations.ask', question)
      .then(
        () => resolve(),
        (error) => onFault(error),
      )
      .finally(stop);
  });
}
