import type { Imported } from '@shared/calls/library';
import { call, useCommand } from '../../desk';
import { useToast } from '../../kit';
import { useLanguage, useWords } from '../../words';
import words from './words.json';

/** The ways of bringing files in. `onImported` hears of each import once it has ended. */
export function useAdding(clientId: string | null, onImported: (results: Imported[]) => void) {
  const say = useWords(words);
  const language = useLanguage();
  const toast = useToast();
  const watch = useCommand('library.watch');
  const importing = useCommand('library.import', {
    onSuccess(results) {
      const counts = { ready: 0, unchanged: 0, skipped: 0, failed: 0 };
      for (const { status } of results) counts[status]++;
      const onlyReason = results.length === 1 ? results[0]?.reason : undefined;
      toast.show(onlyReason?.[language] ?? say('imported', counts));
      onImported(results);
    },
  });

  function add(paths: string[]): void {
    if (paths.length > 0) importing.mutate({ paths, clientId });
  }
  const withFolder = (use: (path: string) => void) => () =>
    void call('desktop.chooseFolder').then((path) => path && use(path), toast.fault);

  return {
    add,
    chooseFiles: () => void call('desktop.chooseFiles', { many: true }).then(add, toast.fault),
    chooseFolder: withFolder((path) => add([path])),
    watchFolder: withFolder((path) => watch.mutate({ path, clientId })),
  };
}
