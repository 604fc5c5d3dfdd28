import type { PhraseChange } from '@shared/phrases';
import { call, useCommand } from '../../desk';
import { useToast } from '../../kit';
import { useWords } from '../../words';
import words from './words.json';

/** Shows what was done to some lists, with a way to take it back. */
export function useUndoToast() {
  const toast = useToast();
  return (text: string, ...made: { listId: string; version: number }[]) =>
    toast.show(text, { undo: () => void Promise.all(made.map((one) => call('phrases.undo', one))).catch(toast.fault) });
}

interface Options {
  /** Names a phrase that is being removed. */
  text?: string;
  /** The caller shows `error` at its field. */
  inline?: boolean;
  onDone?(): void;
}

/** Saves a change to a phrase, and offers to undo it. */
export function useChange({ text = '', inline, onDone }: Options = {}) {
  const say = useWords(words);
  const offerUndo = useUndoToast();
  const verbOf = ({ id, rule }: PhraseChange) => (!rule ? 'removed' : id ? 'changed' : 'added');
  return useCommand('phrases.change', {
    inline,
    onSuccess(made, change) {
      offerUndo(say(verbOf(change), { text: change.rule?.text ?? text }), made);
      onDone?.();
    },
  });
}

export function useChangeMany() {
  const say = useWords(words);
  const offerUndo = useUndoToast();
  return useCommand('phrases.changeMany', {
    onSuccess: (made, { ids, action }) => offerUndo(say('changed-many', { action, count: ids.length }), ...made),
  });
}
