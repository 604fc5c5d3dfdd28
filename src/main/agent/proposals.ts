import type { Proposal, Turn } from '@shared/turn';
import type { Recorder } from './recorder';
import type { AgentParts } from './task';
import { fault } from './words';

/** What a typed "yes" would agree to. Facts that were only overheard need their own click. */
export function offersWaiting(turn: Turn | undefined): Proposal[] {
  return turn?.proposals.filter(({ status, heard }) => status === 'waiting' && !heard) ?? [];
}

/** Records the user's yes or no and, in the same transaction, carries out a write. No other code writes for the agent. */
export function settle(
  proposal: Proposal,
  accept: boolean,
  { parts, clientId, recorder }: { parts: AgentParts; clientId: string | null; recorder: Recorder },
): void {
  const { action } = proposal;
  parts.database.transaction(() => {
    if (accept && action.kind !== 'web-search') {
      if (!clientId) throw fault('needs-client');
      parts.clients.apply(clientId, action);
    }
    recorder.emit({ type: 'proposal', proposal: { ...proposal, status: accept ? 'accepted' : 'declined' } });
  });
}
