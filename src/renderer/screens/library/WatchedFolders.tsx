import { useCommand, useDesk } from '../../desk';
import { Badge, Button, Card, Section, SettingRow } from '../../kit';
import { useWords } from '../../words';
import styles from './Library.module.css';
import words from './words.json';

export function WatchedFolders({ clientId }: { clientId: string | null }) {
  const say = useWords(words);
  const { data = [] } = useDesk('library.folders', { clientId });
  const unwatch = useCommand('library.unwatch');
  if (data.length === 0) return null;
  return (
    <Section title={say('folders')} description={say('foldersAbout')}>
      <Card className={styles.folders}>
        {data.map(({ id, path, reachable }) => (
          <SettingRow key={id} title={path}>
            {!reachable && <Badge tone="warn">{say('unreachable')}</Badge>}
            <Button small onPress={() => unwatch.mutate({ id })}>
              {say('unwatch')}
            </Button>
          </SettingRow>
        ))}
      </Card>
    </Section>
  );
}
