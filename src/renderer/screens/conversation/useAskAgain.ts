import type { IntentType } from '@shared/intent';
import type { Turn } from '@shared/turn';
import { useToast } from '../../kit';
import { startTurn } from './asking';

/** Asks a turn's question again, perhaps reworded or as another intent. Resolves to whether it began. */
export function useAskAgain({ id, conversationId, question, images }: Turn) {
  const toast = useToast();
  return async (change: { text?: string; intent?: IntentType } = {}): Promise<boolean> => {
    try {
      await startTurn({ conversationId, text: question, images, again: id, ...change }, toast.fault);
      return true;
    } catch (error) {
      toast.fault(error);
      return false;
    }
  };
}
