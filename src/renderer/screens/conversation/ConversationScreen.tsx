import type { Conversation } from '@shared/calls/conversations';
import { useDesk } from '../../desk';
import { FaultMessage } from '../../kit';
import { Boundary } from '../../kit/Boundary';
import { onDemand } from '../../kit/onDemand';
import type { ConversationRoute } from '../../navigation';
import { Composer } from '../composer/Composer';
import styles from './Conversation.module.css';
import { ConversationHeader } from './ConversationHeader';
import { exchangesOf } from './exchanges';
import { useInspected } from './useInspected';
import { useSend } from './useSend';
import { useShown } from './useShown';
import { useTurns } from './useTurns';
import { Welcome } from './Welcome';

const Transcript = onDemand('Transcript', () => import('../transcript/Transcript'));
const Inspector = onDemand('Inspector', () => import('../inspector/Inspector'));

const UNREAD = { clientId: null, title: '…', pinned: false, saveExperience: false, updatedAt: 0, keptTo: null };

interface Props {
  route: ConversationRoute;
  inspecting: boolean;
  onInspecting(open: boolean): void;
}

function OpenConversation({ conversation, route, inspecting, onInspecting }: Props & { conversation?: Conversation }) {
  const { turns: stored, running, more, error, reload, loadEarlier } = useTurns(conversation?.id, route.turnId);
  const turns = useShown(stored);
  const { data: clients } = useDesk('clients.list');
  const client = clients?.find(({ id }) => id === conversation?.clientId);
  const send = useSend(conversation?.id);
  const exchanges = exchangesOf(turns);
  const [inspected, pick] = useInspected(exchanges, route);

  function inspect(turnId: string) {
    pick(turnId);
    onInspecting(!inspecting || turnId !== inspected?.id);
  }

  return (
    <div className={styles.panes}>
      <div className={styles.conversation}>
        <ConversationHeader {...{ conversation, client, inspecting, onInspecting }} />
        <div className={styles.body}>
          <FaultMessage fault={error} onRetry={reload} />
          {turns.length === 0 && more === false && <Welcome client={client} send={send} />}
          {turns.length > 0 && (
            <Boundary>
              <Transcript
                exchanges={exchanges}
                route={route}
                inspectedId={inspecting ? inspected?.id : undefined}
                onInspect={inspect}
                onNearTop={loadEarlier}
              />
            </Boundary>
          )}
        </div>
        <Composer conversation={conversation} about={route.about} running={running} send={send} />
      </div>
      {inspecting && (
        <div className={styles.inspector}>
          <Boundary>
            <Inspector turn={inspected} turns={turns} onClose={() => onInspecting(false)} />
          </Boundary>
        </div>
      )}
    </div>
  );
}

/** A conversation that is gone, because it was deleted or its client erased, gives way to a new one. */
export function ConversationScreen(props: Props) {
  const list = useDesk('conversations.list');
  const { conversationId: id } = props.route;
  if (!list.data && list.error) return <FaultMessage fault={list.error} onRetry={list.refetch} />;
  // Typing can begin while the desk opens, since the composer needs only the id.
  const conversations = list.data ?? (id ? [{ ...UNREAD, id }] : []);
  const conversation = conversations.find((listed) => listed.id === id);
  return <OpenConversation key={conversation?.id} conversation={conversation} {...props} />;
}
