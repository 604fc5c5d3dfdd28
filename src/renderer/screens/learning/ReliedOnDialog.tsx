import { MessagesSquare } from 'lucide-react';
import { useState } from 'react';
import { useDesk } from '../../desk';
import { Badge, Button, Dialog, EmptyState, Loaded, Muted, Row } from '../../kit';
import { useWords } from '../../words';
import { ReplyLinks } from '../conversation/ReplyLinks';
import styles from './learning.module.css';
import words from './words.json';

const PAGE = 50;

/** Which replies, to which clients, cite a document. */
export function ReliedOnDialog({ document, onClose }: { document: { id: string; name: string }; onClose(): void }) {
  const say = useWords(words);
  const [limit, setLimit] = useState(PAGE);
  const relied = useDesk(
    'kept.reliedOn',
    { documentId: document.id, limit },
    { keepPrevious: true, alsoOn: ['library', 'conversations'] },
  );
  return (
    <Dialog title={say('reliedOn', { name: document.name })} size="medium" onClose={onClose}>
      <Loaded query={relied}>
        {({ replies, clients, total }) =>
          total === 0 ? (
            <EmptyState icon={MessagesSquare} title={say('noneRelied')} />
          ) : (
            <>
              <Row>
                {clients.map(({ name, replies: count }) => (
                  <Badge key={name}>{say('repliesTo', { name: name ?? say('noClient'), count })}</Badge>
                ))}
              </Row>
              <ReplyLinks
                replies={replies}
                detail={({ quote, change }) => (
                  <>
                    <Muted className={styles.cited}>{quote}</Muted>
                    {change && <Badge tone={change === 'edited' ? 'neutral' : 'warn'}>{say(`since-${change}`)}</Badge>}
                  </>
                )}
              />
              {total > replies.length && (
                <Button onPress={() => setLimit(limit + PAGE)}>
                  {say('showMore', { count: total - replies.length })}
                </Button>
              )}
            </>
          )
        }
      </Loaded>
    </Dialog>
  );
}
