import type { Question } from '@shared/calls/conversations';
import type { Turn } from '@shared/turn';
import { useToast } from '../../kit';
import { startTurn } from './asking';

/** Asks a turn's question again, perhaps in other words or in another way. Resolves to whether it began. */
export function useAskAgain({ id, conversationId, question, images }: Turn) {
  const toast = useToast();
  return async (change: Partial<Pick<Question, 'text' | 'intent' | 'model' | 'passageIds'>> = {}): Promise<boolean> => {
    try {
      await startTurn({ conversationId, text: question, images, again: id, ...change }, toast.fault);
      return true;
    } catch (error) {
      toast.fault(error);
      return false;
    }
  };
}
