import { Fault } from '@shared/fault';
import { useCommand, useProgress } from '../../desk';
import { FaultMessage } from '../../kit';
import { useFormats, useWords } from '../../words';
import { Job } from './Activity';
import words from './words.json';

/** Installs the built-in embedder. `report` shows its progress or its failure. */
export function useSetUp() {
  const say = useWords(words);
  const { bytes } = useFormats();
  const progress = useProgress('embedder-download');
  const setUp = useCommand('library.setUpEmbedder', { inline: true });
  const cancel = useCommand('library.cancelSetUp');
  const isBusy = setUp.isPending || progress !== undefined;
  const wasStopped = setUp.error instanceof Fault && setUp.error.code === 'download-cancelled';

  function report() {
    if (!isBusy)
      return !wasStopped && <FaultMessage fault={setUp.error} onRetry={() => setUp.mutate(setUp.variables ?? {})} />;
    if (!progress || progress.done === progress.total)
      return <Job label={say('installing')} onStop={() => cancel.mutate()} />;
    const { done, total } = progress;
    return (
      <Job
        label={say('downloading')}
        done={done}
        total={total}
        detail={`${bytes(done)} / ${bytes(total)}`}
        onStop={() => cancel.mutate()}
      />
    );
  }
  return { start: setUp.mutate, isBusy, report: report() };
}
