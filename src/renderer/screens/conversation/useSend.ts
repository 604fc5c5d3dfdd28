import type { KeptTo } from '@shared/passage';
import type { ChosenDocument, Image } from '@shared/turn';
import { useRef } from 'react';
import { call } from '../../desk';
import { useToast } from '../../kit';
import { useNavigation } from '../../navigation';
import { blankConversation, startTurn } from './asking';

/** Resolves to whether the question was stored. If it was not, the user has been told why. */
export type Send = (
  text: string,
  extras?: { images: Image[]; documents: ChosenDocument[]; keptTo: KeptTo | null },
) => Promise<boolean>;

export function useSend(openId: string | undefined): Send {
  const toast = useToast();
  const { go } = useNavigation();
  const sending = useRef(false);

  return async (text, extras) => {
    const { images, documents = [], keptTo = null } = extras ?? {};
    if (sending.current) return false;
    sending.current = true;
    try {
      const conversationId = openId ?? (await blankConversation(null)).id;
      if (!openId) await call('conversations.update', { id: conversationId, keptTo });
      const chosen = documents.length > 0 ? documents.map(({ id }) => id) : undefined;
      await startTurn({ conversationId, text, images, documents: chosen }, toast.fault);
      if (!openId) go({ screen: 'conversation', conversationId, about: documents });
      return true;
    } catch (error) {
      toast.fault(error);
      return false;
    } finally {
      sending.current = false;
    }
  };
}
