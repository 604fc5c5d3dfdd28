import type { Conversation } from '@shared/calls/conversations';
import { Plus, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useDesk } from '../desk';
import { FaultMessage, IconButton } from '../kit';
import { type Route, useNavigation } from '../navigation';
import { useWords } from '../words';
import { ConversationLink } from './ConversationLink';
import styles from './Sidebar.module.css';
import words from './words.json';

/** The Clients screen has them all. */
const RECENT_CLIENTS = 5;

/** A list that shows its first few, and more on request. */
function Some<Item>({ items, first, children }: { items: Item[]; first: number; children(item: Item): ReactNode }) {
  const say = useWords(words);
  const [shown, setShown] = useState(first);
  return (
    <ul>
      {items.slice(0, shown).map(children)}
      {items.length > shown && (
        <li>
          <button type="button" className={`${styles.link} ${styles.more}`} onClick={() => setShown(shown + 50)}>
            {say('more', { count: items.length - shown })}
          </button>
        </li>
      )}
    </ul>
  );
}

/** What is pinned; the recent clients, of whom the one in hand shows their conversations; and the practice's own. */
export function ConversationTree({ route, onNewClient }: { route: Route; onNewClient(): void }) {
  const say = useWords(words);
  const { go } = useNavigation();
  const list = useDesk('conversations.list');
  const { data: clients = [], isSuccess } = useDesk('clients.list');
  const openId = route.screen === 'conversation' ? route.conversationId : undefined;
  const conversations = (list.data ?? []).filter(({ id, title }) => title || id === openId);
  const pageOf = route.screen === 'client' ? route.clientId : undefined;
  const inHand = pageOf ?? conversations.find(({ id }) => id === openId)?.clientId;

  const pinned = conversations.filter(({ pinned }) => pinned);
  const unpinnedOf = (clientId: string | null) =>
    conversations.filter((one) => one.clientId === clientId && !one.pinned);
  const link = (conversation: Conversation) => (
    <ConversationLink
      key={conversation.id}
      conversation={conversation}
      current={conversation.id === openId}
      client={conversation.pinned ? clients.find(({ id }) => id === conversation.clientId)?.label : undefined}
    />
  );
  const lastActive = new Map(
    conversations
      .toSorted((a, b) => a.updatedAt - b.updatedAt)
      .filter(({ title }) => title)
      .map((one) => [one.clientId, one.updatedAt]),
  );
  const byRecency = clients.toSorted((a, b) => (lastActive.get(b.id) ?? 0) - (lastActive.get(a.id) ?? 0));
  const recent = byRecency.filter(({ archived }) => !archived).slice(0, RECENT_CLIENTS);
  const listed = byRecency.filter((client) => recent.includes(client) || client.id === inHand);

  return (
    <div className={styles.tree}>
      <FaultMessage fault={list.error} onRetry={list.refetch} />
      {pinned.length > 0 && (
        <div>
          <h2>{say('pinned')}</h2>
          <ul>{pinned.map(link)}</ul>
        </div>
      )}
      <div>
        <div className={styles.heading}>
          <h2>{say('recent-clients')}</h2>
          <IconButton small icon={Plus} label={say('add-client')} onPress={onNewClient} />
        </div>
        {isSuccess && clients.length === 0 && <p>{say('no-clients')}</p>}
        <ul>
          {listed.map(({ id, label: name }) => (
            <li key={id}>
              <div className={styles.entry}>
                <button
                  type="button"
                  className={styles.link}
                  aria-current={id === pageOf ? 'page' : undefined}
                  onClick={() => go({ screen: 'client', clientId: id })}
                >
                  <UserRound />
                  <span>{name}</span>
                </button>
                <IconButton
                  small
                  icon={Plus}
                  label={say('ask-about', { name })}
                  onPress={() => go({ screen: 'conversation', clientId: id })}
                />
              </div>
              {id === inHand && (
                <Some items={unpinnedOf(id)} first={8}>
                  {link}
                </Some>
              )}
            </li>
          ))}
        </ul>
      </div>
      <div>
        <h2>{say('practice')}</h2>
        {list.data && unpinnedOf(null).length === 0 && <p>{say('no-conversations')}</p>}
        <Some items={unpinnedOf(null)} first={25}>
          {link}
        </Some>
      </div>
    </div>
  );
}
