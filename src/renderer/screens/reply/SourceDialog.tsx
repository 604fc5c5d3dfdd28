import type { Source } from '@shared/turn';
import { ExternalLink } from 'lucide-react';
import { useCommand } from '../../desk';
import { Button, Dialog, Muted } from '../../kit';
import { useWords } from '../../words';
import styles from './Reply.module.css';
import { useSourceName } from './Sources';
import words from './words.json';

/** A source that is not a document: a tool's result, the client's file or a web page. */
export function SourceDialog({ source, onClose }: { source: Source; onClose(): void }) {
  const say = useWords(words);
  const nameOf = useSourceName();
  const open = useCommand('desktop.openLink');
  const { url, location, text } = source;
  const actions = url && (
    <Button icon={ExternalLink} onPress={() => open.mutate({ url })}>
      {say('open-page')}
    </Button>
  );
  return (
    <Dialog size="medium" title={nameOf(source)} actions={actions} onClose={onClose}>
      {(url || location) && <Muted>{url ?? location}</Muted>}
      <p className={styles.verbatim}>{text}</p>
    </Dialog>
  );
}
