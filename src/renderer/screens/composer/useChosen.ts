import { faultsFrom } from '@shared/fault';
import { type ChosenDocument, MAX_CHOSEN_DOCUMENTS } from '@shared/turn';
import { useEffect, useEffectEvent, useState } from 'react';
import { call, useCommand } from '../../desk';
import { useToast } from '../../kit';
import { useKept } from '../../kit/useKept';
import { useLanguage } from '../../words';
import words from './words.json';

const fault = faultsFrom(words);

/** The documents that questions are answered from, until the user takes them off. `given` came with the route. */
export function useChosen(conversationId: string | undefined, clientId: string | null, given?: ChosenDocument[]) {
  const toast = useToast();
  const language = useLanguage();
  const [chosen, setChosen] = useKept<ChosenDocument[]>(`chosen ${clientId} ${conversationId}`, []);
  /** Files that would go into the practice's library, and wait for a yes. */
  const [offered, setOffered] = useState<string[]>();

  const choose = (...documents: ChosenDocument[]) =>
    setChosen((old) =>
      [...new Map([...old, ...documents].map(({ id, name }) => [id, { id, name }])).values()].slice(
        -MAX_CHOSEN_DOCUMENTS,
      ),
    );
  const takeGiven = useEffectEvent((documents: ChosenDocument[]) => setChosen(documents));
  useEffect(() => given && takeGiven(given), [given]);

  const importing = useCommand('library.import', {
    async onSuccess(results) {
      const documents = await call('library.documents', { clientId });
      for (const { path, reason } of results) {
        const read = documents.find((document) => document.path === path && document.status === 'ready');
        if (read) choose(read);
        else
          toast.fault(
            fault('not-added', { name: path.split(/[\\/]/).at(-1) ?? path, reason: reason?.[language] ?? '' }),
          );
      }
    },
  });
  const add = (paths: string[]) => {
    setOffered(undefined);
    importing.mutate({ paths, clientId });
  };

  return {
    chosen,
    choose,
    remove: (...gone: ChosenDocument[]) =>
      setChosen((old) => old.filter(({ id }) => !gone.some((one) => one.id === id))),
    isReading: importing.isPending,
    // What the practice takes in can be quoted to every client, so that is never done by a drop alone.
    drop: (paths: string[]) => paths.length > 0 && (clientId ? add(paths) : setOffered(paths)),
    offer: offered && { count: offered.length, accept: () => add(offered), decline: () => setOffered(undefined) },
  };
}
