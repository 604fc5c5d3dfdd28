import type { LogEntry } from '@shared/calls/privacy';
import { useState } from 'react';
import { useDesk } from '../../desk';
import { Badge, Button, Card, type Column, Loaded, Muted, Row, Section, Table } from '../../kit';
import { useFormats, useWords } from '../../words';
import styles from './Privacy.module.css';
import words from './words.json';

const FIRST_ROWS = 10;
const MORE_ROWS = 100;
const tones = { sent: 'neutral', relayed: 'neutral', refused: 'warn' } as const;

export function NetworkLog() {
  const say = useWords(words);
  const formats = useFormats();
  const [limit, setLimit] = useState(FIRST_ROWS);
  const log = useDesk('privacy.log', { limit }, { keepPrevious: true });
  const size = (bytes: number) => (bytes < 1000 ? say('bytes', { bytes }) : formats.bytes(bytes));

  const columns: Column<LogEntry>[] = [
    {
      title: say('when'),
      sortBy: ({ at }) => at,
      cell: ({ at }) => <span className={styles.unbroken}>{formats.dateTime(at)}</span>,
    },
    {
      title: say('where'),
      sortBy: ({ host }) => host,
      cell: ({ host }) => <code className={styles.host}>{host}</code>,
    },
    { title: say('purpose'), cell: ({ purpose }) => <span className={styles.unbroken}>{say(purpose)}</span> },
    {
      title: say('client'),
      cell: ({ client }) => (client ? <span className={styles.name}>{client}</span> : <Muted>–</Muted>),
    },
    {
      title: say('size'),
      align: 'end',
      cell: ({ bytes }) => (bytes > 0 ? <span className={styles.unbroken}>{size(bytes)}</span> : <Muted>–</Muted>),
    },
    { title: say('outcome'), cell: ({ outcome }) => <Badge tone={tones[outcome]}>{say(outcome)}</Badge> },
  ];

  return (
    <Section title={say('logTitle')} description={say('logDescription')}>
      <Loaded query={log}>
        {({ entries, total }) =>
          total === 0 ? (
            <Card>
              <div>
                <Muted>{say('logEmpty')}</Muted>
              </div>
            </Card>
          ) : (
            <>
              <Table label={say('logTitle')} columns={columns} rows={entries} rowKey={({ id }) => id} />
              {total > entries.length && (
                <Row>
                  <Button small onPress={() => setLimit(Math.min(total, limit + MORE_ROWS))}>
                    {say('showMore')}
                  </Button>
                  <Muted>{say('shown', { shown: entries.length, total })}</Muted>
                </Row>
              )}
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
