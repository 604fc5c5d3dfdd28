import { Check, Download } from 'lucide-react';
import { useCommand, useDesk, useProgress, useSettings } from '../../desk';
import { Badge, Button, Card, FaultMessage, Muted, ProgressBar, Segmented, SettingRow } from '../../kit';
import { useWords } from '../../words';
import styles from './FirstRun.module.css';
import words from './words.json';

export function DocumentsStep({ onBack }: { onBack(): void }) {
  const say = useWords(words);
  const [{ pack }, change] = useSettings();
  const { data: library } = useDesk('library.status');
  const download = useProgress('embedder-download');
  // Its fault is a toast, since the download goes on after this page has gone.
  const setUp = useCommand('library.setUpEmbedder');
  const { data: checker } = useDesk('checks.status');
  const checkerDownload = useProgress('entailment-download');
  const setUpChecker = useCommand('checks.setUp');
  const finish = () => change({ firstRunDone: true });
  const loadSample = useCommand('library.loadSample', { inline: true, onSuccess: finish });

  const offer = (isThere: boolean, command: typeof setUp | typeof setUpChecker) =>
    isThere || command.isSuccess ? (
      <Badge tone="good" icon={Check}>
        {say('ready')}
      </Badge>
    ) : (
      <Button icon={Download} isPending={command.isPending} onPress={() => command.mutate({})}>
        {say('download')}
      </Button>
    );

  return (
    <>
      <Card>
        <SettingRow title={say('trade')} description={say('trade-help')}>
          <Segmented
            label={say('trade')}
            options={(['migration', 'general'] as const).map((id) => ({ id, label: say(id) }))}
            value={pack}
            onChange={(id) => change({ pack: id })}
          />
        </SettingRow>
        <SettingRow title={say('meaning')} description={say('meaning-help')}>
          {offer(library?.search === 'hybrid', setUp)}
        </SettingRow>
        {download && <ProgressBar label={say('downloading')} done={download.done} total={download.total} />}
        <SettingRow title={say('checking')} description={say('checking-help')}>
          {offer(checker?.name !== undefined, setUpChecker)}
        </SettingRow>
        {checkerDownload && (
          <ProgressBar label={say('downloading-checker')} done={checkerDownload.done} total={checkerDownload.total} />
        )}
      </Card>
      <Muted>{say('sample-help')}</Muted>
      <FaultMessage fault={loadSample.error} onRetry={loadSample.mutate} />
      <div className={styles.buttons}>
        <Button variant="quiet" className={styles.back} onPress={onBack}>
          {say('back')}
        </Button>
        <Button onPress={finish}>{say('start-empty')}</Button>
        <Button autoFocus variant="primary" isPending={loadSample.isPending} onPress={() => loadSample.mutate()}>
          {say('load-sample')}
        </Button>
      </div>
    </>
  );
}
