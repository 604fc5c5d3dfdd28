import type { Reply } from '@shared/turn';
import { call, useCommand } from '../../desk';
import { Button, Disclosure, Muted, Row, useToast } from '../../kit';
import { useWords } from '../../words';
import styles from './Reply.module.css';
import words from './words.json';

/** What the length check took out, one click away. */
export function Trimmed({ turnId, reply }: { turnId: string; reply: Reply }) {
  const say = useWords(words);
  const toast = useToast();
  const noteOpened = useCommand('learning.noteOpenedTrimmed');
  const trims = reply.gate.edits.filter(({ check }) => check === 'length');
  if (trims.length === 0) return null;

  // Each undo gates the draft again and renumbers its edits.
  async function putBack() {
    let { edits } = reply.gate;
    for (const { start } of trims) {
      const edit = edits.findIndex((one) => one.check === 'length' && one.start === start);
      if (edit >= 0) edits = (await call('conversations.undoEdit', { turnId, edit })).reply?.gate.edits ?? [];
    }
  }

  return (
    <Disclosure title={say('trimmed')} onOpen={() => noteOpened.mutate({ turnId })}>
      <div className={styles.trimmed}>
        {trims.map(({ start, end }) => (
          <p key={start} className={styles.verbatim}>
            {reply.draft.slice(start, end).trim()}
          </p>
        ))}
        <Row>
          <Button small onPress={() => putBack().catch(toast.fault)}>
            {say('put-back')}
          </Button>
          <Muted>{say('trimmed-help')}</Muted>
        </Row>
      </div>
    </Disclosure>
  );
}
