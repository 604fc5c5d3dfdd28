import { useDesk } from '../../desk';
import { PhraseDialog } from './PhraseDialog';

/** Makes a phrase of words that were selected in a reply. */
export function AddPhraseDialog({ text, onClose }: { text: string; onClose(): void }) {
  const { data, isPending } = useDesk('phrases.propose', { text });
  return isPending ? null : <PhraseDialog phrase={{ text: data?.text ?? '' }} onClose={onClose} />;
}
