import { Fault } from '@shared/fault';
import { Download } from 'lucide-react';
import { call, useCommand, useDesk, useProgress } from '../../desk';
import { Button, Callout, FaultMessage, useToast } from '../../kit';
import { useFormats, useLanguage, useWords } from '../../words';
import { Job } from '../library/Activity';
import words from './words.json';

/** Says so while meaning goes unchecked, and offers the remedy. */
export function CheckerNotice() {
  const say = useWords(words);
  const language = useLanguage();
  const toast = useToast();
  const { bytes } = useFormats();
  const fault = useDesk('checks.status').data?.fault;
  const progress = useProgress('entailment-download');
  const setUp = useCommand('checks.setUp', { inline: true });
  const cancel = useCommand('checks.cancelSetUp');
  if (!fault) return null;

  if (progress && progress.done < progress.total) {
    const { done, total } = progress;
    const detail = `${bytes(done)} / ${bytes(total)}`;
    return <Job label={say('downloading')} done={done} total={total} detail={detail} onStop={() => cancel.mutate()} />;
  }
  if (progress || setUp.isPending) return <Job label={say('installing')} />;

  const isMissing = fault.code === 'entailment-missing';
  const wasStopped = setUp.error instanceof Fault && setUp.error.code === 'download-cancelled';
  const takeFromFolder = () => call('desktop.chooseFolder').then((from) => from && setUp.mutate({ from }), toast.fault);
  const actions = (
    <>
      <Button small variant="quiet" onPress={takeFromFolder}>
        {say('from-folder')}
      </Button>
      <Button small icon={Download} onPress={() => setUp.mutate({ force: !isMissing })}>
        {say('download')}
      </Button>
    </>
  );
  return (
    <>
      <Callout tone={isMissing ? 'accent' : 'warn'} actions={actions}>
        {isMissing ? say('no-model') : fault.wording[language]}
      </Callout>
      {!wasStopped && <FaultMessage fault={setUp.error} />}
    </>
  );
}
