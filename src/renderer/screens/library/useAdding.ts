import type { Imported, Survey } from '@shared/calls/library';
import { useState } from 'react';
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

  const [asking, setAsking] = useState<{ survey: Survey; goOn(paths: string[]): void }>();

  /** What the practice takes in can be quoted to every client, so whatever may be one client's is settled first. */
  async function afterAsking(paths: string[], goOn: (paths: string[]) => void): Promise<void> {
    const survey = clientId ? undefined : await call('library.survey', { paths });
    if (survey && survey.folders.length + survey.held.length > 0) setAsking({ survey, goOn });
    else goOn(paths);
  }

  function add(paths: string[]): void {
    const goOn = (rest: string[]) => rest.length > 0 && importing.mutate({ paths: rest, clientId });
    if (paths.length > 0) afterAsking(paths, goOn).catch(toast.fault);
  }
  const withFolder = (use: (path: string) => void) => () =>
    void call('desktop.chooseFolder').then((path) => path && use(path), toast.fault);

  return {
    add,
    filing: asking && {
      survey: asking.survey,
      onClose: () => setAsking(undefined),
      onFiled: () => asking.goOn(asking.survey.rest),
    },
    last: { results: importing.data ?? [], onDismiss: importing.reset },
    chooseFiles: () => void call('desktop.chooseFiles', { many: true }).then(add, toast.fault),
    chooseFolder: withFolder((path) => add([path])),
    watchFolder: withFolder((path) => afterAsking([path], () => watch.mutate({ path, clientId })).catch(toast.fault)),
  };
}
