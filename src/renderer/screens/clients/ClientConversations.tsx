import { MessagesSquare } from 'lucide-react';
import { useDesk } from '../../desk';
import { Button, Card, EmptyState, Loaded, Muted } from '../../kit';
import { useNavigation } from '../../navigation';
import { useFormats, useWords } from '../../words';
import styles from './Clients.module.css';
import words from './words.json';

export function ClientConversations({ clientId }: { clientId: string }) {
  const [say, formats, { go }] = [useWords(words), useFormats(), useNavigation()];
  return (
    <Loaded query={useDesk('conversations.list')}>
      {(all) => {
        const own = all.filter((conversation) => conversation.clientId === clientId);
        if (own.length === 0)
          return (
            <EmptyState icon={MessagesSquare} title={say('noConversations')}>
              {say('noConversationsHelp')}
            </EmptyState>
          );
        return (
          <Card>
            {own.map(({ id, title, updatedAt }) => (
              <div key={id} className={styles.line}>
                <span className={styles.grow}>
                  <Button variant="link" onPress={() => go({ screen: 'conversation', conversationId: id })}>
                    {title || say('untitled')}
                  </Button>
                </span>
                <Muted>{formats.dateTime(updatedAt)}</Muted>
              </div>
            ))}
          </Card>
        );
      }}
    </Loaded>
  );
}
