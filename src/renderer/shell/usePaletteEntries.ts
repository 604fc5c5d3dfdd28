import commandWords from '@resources/messages/commands.json';
import { type MenuCommand, menuCommandSchema } from '@shared/ipc';
import { useDesk } from '../desk';
import { useNavigation } from '../navigation';
import { useWords } from '../words';
import { useOffered } from './screens';
import { keysOf } from './shortcuts';

export interface Entry {
  id: string;
  label: string;
  /** Keys, or whose conversation it is. */
  aside?: string;
  excerpt?: string;
  act(): void;
}

/** What matches `text`, by section. Without `run` there are no commands. */
export function usePaletteEntries(text: string, run?: (command: MenuCommand) => void) {
  const sayCommand = useWords(commandWords);
  const offered = useOffered();
  const { go } = useNavigation();
  const { data: clients = [] } = useDesk('clients.list');
  const { data: conversations = [] } = useDesk('conversations.list');
  const search = useDesk('conversations.search', { text }, { enabled: Boolean(text), keepPrevious: true });

  const matches = (label: string) => label.toLowerCase().includes(text.toLowerCase());
  const clientOf = (conversationId: string) => {
    const clientId = conversations.find(({ id }) => id === conversationId)?.clientId;
    return clients.find(({ id }) => id === clientId)?.name;
  };
  const commands = menuCommandSchema.options.filter(
    (command) => run && offered(command) && command !== 'palette' && Object.values(commandWords[command]).some(matches),
  );
  const sections: Record<'commands' | 'clients' | 'conversations' | 'messages', Entry[]> = {
    commands: commands.map((id) => ({ id, label: sayCommand(id), aside: keysOf(id), act: () => run?.(id) })),
    clients: clients
      .filter(({ name }) => text && matches(name))
      .slice(0, 8)
      .map(({ id, name }) => ({ id, label: name, act: () => go({ screen: 'client', clientId: id }) })),
    conversations: conversations
      .filter(({ title }) => title && matches(title))
      .slice(0, 8)
      .map(({ id, title }) => ({
        id,
        label: title,
        aside: clientOf(id),
        act: () => go({ screen: 'conversation', conversationId: id }),
      })),
    messages: (text ? (search.data ?? []) : []).map(({ conversationId, turnId, title, excerpt }) => ({
      id: turnId,
      label: title,
      aside: clientOf(conversationId),
      excerpt: excerpt.replaceAll('**', ''),
      act: () => go({ screen: 'conversation', conversationId, turnId }),
    })),
  };
  return { sections, search };
}
