import type { Image } from '@shared/turn';
import { useRef } from 'react';
import { useToast } from '../../kit';
import { useNavigation } from '../../navigation';
import { blankConversation, startTurn } from './asking';

/** Resolves to whether the question was stored. If it was not, the user has been told why. */
export type Send = (text: string, images?: Image[]) => Promise<boolean>;

export function useSend(openId: string | undefined): Send {
  const toast = useToast();
  const { go } = useNavigation();
  const sending = useRef(false);

  return async (text, images) => {
    if (sending.current) return false;
    sending.current = true;
    try {
      const conversationId = openId ?? (await blankConversation(null)).id;
      await startTurn({ conversationId, text, images }, toast.fault);
      if (!openId) go({ screen: 'conversation', conversationId });
      return true;
    } catch (error) {
      toast.fault(error);
      return false;
    } finally {
      sending.current = false;
    }
  };
}
