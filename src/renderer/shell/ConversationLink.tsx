import commandWords from '@resources/messages/commands.json';
import type { Conversation } from '@shared/calls/conversations';
import { useNavigation } from '../navigation';
import { ConversationMenu } from '../screens/conversation/ConversationMenu';
import { useWords } from '../words';
import styles from './Sidebar.module.css';

interface Props {
  conversation: Conversation;
  current: boolean;
  /** Named where the list does not already say whose it is. */
  client?: string;
}

export function ConversationLink({ conversation, current, client }: Props) {
  const sayCommand = useWords(commandWords);
  const { go } = useNavigation();
  return (
    <li className={styles.entry}>
      <button
        type="button"
        className={styles.link}
        aria-current={current ? 'page' : undefined}
        onClick={() => go({ screen: 'conversation', conversationId: conversation.id })}
      >
        <span>
          {client && <small>{client} · </small>}
          {conversation.title || sayCommand('new-conversation')}
        </span>
      </button>
      <ConversationMenu conversation={conversation} small />
    </li>
  );
}
