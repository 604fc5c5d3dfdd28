import type { ReactNode } from 'react';
import { useDesk, useSettings } from '../../desk';
import { Button } from '../../kit';
import { useNavigation } from '../../navigation';
import { useWords } from '../../words';
import styles from './Composer.module.css';
import words from './words.json';

/** What will answer, and whether search is still by keyword alone. Each leads to its setting. */
export function SetupLinks({ children }: { children: ReactNode }) {
  const say = useWords(words);
  const { go } = useNavigation();
  const [{ model }] = useSettings();
  const { data: library } = useDesk('library.status');
  return (
    <div className={styles.setup}>
      {children}
      <Button small variant="quiet" onPress={() => go({ screen: 'settings', section: 'model' })}>
        {model === 'none' ? say('no-model') : model.replace(/^\w+:/, '')}
      </Button>
      {library?.search === 'keyword' && library.documents > 0 && (
        <Button small variant="quiet" onPress={() => go({ screen: 'settings', section: 'search' })}>
          {say('keyword-only')}
        </Button>
      )}
    </div>
  );
}
