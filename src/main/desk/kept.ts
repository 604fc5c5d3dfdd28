import type { Handlers } from '@shared/calls/call';
import type { keptCalls } from '@shared/calls/kept';
import type { Parts } from './parts';

export function keptHandlers({ learning, turns, notify }: Parts): Handlers<typeof keptCalls> {
  const { kept, recall, reliance } = learning;
  return {
    list: kept.list,
    async about({ turnId }) {
      const turn = turns.get(turnId);
      return {
        afterwords: learning.afterwordsOn(turn),
        ...kept.approvalOf(turn),
        heldBack: await recall.heldBackFrom(turn),
      };
    },
    approve: ({ turnId }) => kept.approve(turns.get(turnId)),
    confirm: ({ id }) => kept.confirm(id),
    edit({ id, ...words }) {
      kept.edit(id, words);
      notify({ kind: 'changed', area: 'learning' });
    },
    remove: ({ id }) => kept.remove(id),
    draftShare: ({ id }) => kept.draftShare(id),
    share: ({ id, ...reviewed }) => kept.share(id, reviewed),
    reliedOn: ({ documentId, limit }) => reliance.repliesCiting(documentId, limit),
  };
}
