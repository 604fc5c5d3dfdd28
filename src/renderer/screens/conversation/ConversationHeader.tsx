import commandWords from '@resources/messages/commands.json';
import type { Client } from '@shared/calls/clients';
import type { Conversation } from '@shared/calls/conversations';
import { Globe, Lock, PanelRight, UserRound } from 'lucide-react';
import { useDesk } from '../../desk';
import { Button, classes, IconButton } from '../../kit';
import { Boundary } from '../../kit/Boundary';
import { ScreenHeader } from '../../kit/Layout';
import { onDemand } from '../../kit/onDemand';
import { useNavigation } from '../../navigation';
import { useFormats, useWords } from '../../words';
import styles from './Conversation.module.css';
import { ConversationMenu } from './ConversationMenu';
import words from './words.json';

const ExportMenu = onDemand('ExportMenu', () => import('../exports/ExportMenu'));

/** Whether what is said here stays on the machine. It claims nothing until the desk has answered. */
function Reach({ clientId }: { clientId: string | null }) {
  const say = useWords(words);
  const { list } = useFormats();
  const { go } = useNavigation();
  const { data: reach, isError } = useDesk('privacy.reach', { clientId }, { alsoOn: ['learning', 'models'] });
  if (!reach || isError) return null;
  const leaves = reach.destinations.length > 0;
  return (
    <Button
      small
      variant="quiet"
      icon={leaves ? Globe : Lock}
      className={classes(styles.reach, leaves && styles.leaves)}
      onPress={() => go({ screen: 'settings', section: 'privacy' })}
    >
      {leaves
        ? say('leaves', { destinations: list(reach.destinations) })
        : say(reach.localOnly ? 'stays-local-only' : 'stays')}
    </Button>
  );
}

interface Props {
  conversation?: Conversation;
  client?: Client;
  inspecting: boolean;
  onInspecting(open: boolean): void;
}

export function ConversationHeader({ conversation, client, inspecting, onInspecting }: Props) {
  const say = useWords(words);
  const sayCommand = useWords(commandWords);
  const { go } = useNavigation();
  const actions = (
    <div className={styles.tools}>
      <Reach clientId={conversation?.clientId ?? null} />
      <Boundary>{conversation?.title && <ExportMenu conversationId={conversation.id} />}</Boundary>
      {conversation && <ConversationMenu conversation={conversation} />}
      <IconButton
        icon={PanelRight}
        label={say('inspector')}
        aria-pressed={inspecting}
        onPress={() => onInspecting(!inspecting)}
      />
    </div>
  );
  return (
    <ScreenHeader title={conversation?.title || sayCommand('new-conversation')} actions={actions}>
      {client && (
        <Button
          small
          icon={UserRound}
          className={styles.client}
          onPress={() => go({ screen: 'client', clientId: client.id })}
        >
          <span>{client.name}</span>
        </Button>
      )}
    </ScreenHeader>
  );
}
