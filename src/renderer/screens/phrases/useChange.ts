import type { PhraseChange } from '@shared/phrases';
import { call, useCommand } from '../../desk';
import { useToast } from '../../kit';
import { useWords } from '../../words';
import words from './words.json';

/** Shows what was done to a list, with a way to take it back that outlives the screen that did it. */
export function useUndoToast() {
  const toast = useToast();
  return (text: string, made: { listId: string; version: number }) =>
    toast.show(text, { undo: () => void call('phrases.undo', made).catch(toast.fault) });
}

/** Saves a change to a phrase, and offers to undo it. `text` names a phrase that is being removed. */
export function useChange({ text = '', onDone }: { text?: string; onDone?(): void } = {}) {
  const say = useWords(words);
  const offerUndo = useUndoToast();
  const verbOf = ({ id, rule }: PhraseChange) => (!rule ? 'removed' : id ? 'changed' : 'added');
  return useCommand('phrases.change', {
    onSuccess(made, change) {
      offerUndo(say(verbOf(change), { text: change.rule?.text ?? text }), made);
      onDone?.();
    },
  });
}
