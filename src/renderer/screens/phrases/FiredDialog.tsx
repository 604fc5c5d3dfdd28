import type { Phrase } from '@shared/phrases';
import { useDesk } from '../../desk';
import { Dialog, Loaded, Muted } from '../../kit';
import { useWords } from '../../words';
import { ReplyLinks } from '../conversation/ReplyLinks';
import styles from './Phrases.module.css';
import words from './words.json';

export function FiredDialog({ phrase: { id, text, fired }, onClose }: { phrase: Phrase; onClose(): void }) {
  const say = useWords(words);
  return (
    <Dialog title={say('fired-in', { text })} size="medium" onClose={onClose}>
      <Loaded query={useDesk('phrases.firedIn', { id })}>
        {(replies) => (
          <>
            {replies.length < fired && <Muted>{say('fired-fewer', { shown: replies.length, fired })}</Muted>}
            <ReplyLinks
              replies={replies}
              detail={({ removed }) => <del className={styles.gone}>{removed.join(' … ')}</del>}
            />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
