import type { Correction } from '@shared/calls/intents';
import { useCommand, useDesk } from '../../desk';
import { Button, Card, type Column, Loaded, Muted, Section, Table, useToast } from '../../kit';
import { useFormats, useTerms, useWords } from '../../words';
import styles from './CorrectionSettings.module.css';
import words from './words.json';

const NAMED_CHARACTERS = 60;

export function CorrectionSettings() {
  const say = useWords(words);
  const term = useTerms();
  const formats = useFormats();
  const toast = useToast();
  const corrections = useDesk('intents.corrections', undefined, { alsoOn: ['conversations', 'clients'] });
  const undo = useCommand('intents.undoCorrection', { onSuccess: () => toast.show(say('undone')) });

  const columns: Column<Correction>[] = [
    {
      title: say('message'),
      cell: ({ text, client }) => (
        <>
          <div className={styles.message}>{text}</div>
          {client && <Muted>{client}</Muted>}
        </>
      ),
    },
    {
      title: say('type'),
      cell: ({ type, was }) => (
        <div className={styles.unbroken}>
          <div>{term(type)}</div>
          {was !== type && <Muted>{say('was', { type: term(was) })}</Muted>}
        </div>
      ),
    },
    {
      title: say('when'),
      cell: ({ correctedAt }) => <Muted className={styles.unbroken}>{formats.date(correctedAt)}</Muted>,
    },
    {
      title: say('undo'),
      hideTitle: true,
      align: 'end',
      cell: ({ id, text }) => (
        <Button
          small
          className={styles.unbroken}
          aria-label={say('undo-for', { text: text.slice(0, NAMED_CHARACTERS) })}
          onPress={() => undo.mutate({ id })}
        >
          {say('undo')}
        </Button>
      ),
    },
  ];

  return (
    <Section title={say('title')} description={say('description')}>
      <Loaded query={corrections}>
        {(rows) =>
          rows.length > 0 ? (
            <Table label={say('title')} rows={rows} rowKey={({ id }) => id} columns={columns} />
          ) : (
            <Card>
              <div>
                <Muted>{say('none')}</Muted>
              </div>
            </Card>
          )
        }
      </Loaded>
    </Section>
  );
}
