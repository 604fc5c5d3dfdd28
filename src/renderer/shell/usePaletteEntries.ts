import commandWords from '@resources/messages/commands.json';
import type { Match } from '@shared/calls/clients';
import { type MenuCommand, menuCommandSchema } from '@shared/ipc';
import { useDesk } from '../desk';
import { useNavigation } from '../navigation';
import { useFormats, useWords } from '../words';
import { keysOf } from './shortcuts';
import { useOffered } from './useOffered';
import words from './words.json';

export interface Entry {
  id: string;
  label: string;
  /** Keys, a file number, or whose record it is. */
  aside?: string;
  excerpt?: Match['excerpt'];
  act(): void;
}

type SectionName = 'commands' | 'clients' | 'conversations' | 'notes' | 'messages' | 'documents';

const RECENT = 8;

/** What matches `text`, by section. Without `run` there are no commands. */
export function usePaletteEntries(text: string, run?: (command: MenuCommand) => void) {
  const [say, sayCommand, formats] = [useWords(words), useWords(commandWords), useFormats()];
  const offered = useOffered();
  const { go, openSource } = useNavigation();
  const { data: clients = [] } = useDesk('clients.list');
  const { data: conversations = [] } = useDesk('conversations.list');
  const asTyped = { enabled: Boolean(text), keepPrevious: true };
  const search = useDesk('clients.search', { text }, asTyped);
  // The slower search waits for the quicker, which it would otherwise hold up.
  const inText = useDesk('clients.searchText', { text }, { enabled: asTyped.enabled && !search.isFetching });
  const found = text ? search.data : undefined;

  const ownerOf = (clientId: string | null) => clients.find(({ id }) => id === clientId)?.label;
  function entryOf({ kind, id, parentId, clientId, title, excerpt }: Match): Entry {
    const entry = { id: `${kind}-${id}`, label: title, aside: ownerOf(clientId), excerpt };
    if (kind === 'conversation' || kind === 'message') {
      const route = { conversationId: parentId ?? id, turnId: kind === 'message' ? id : undefined };
      return { ...entry, act: () => go({ screen: 'conversation', ...route }) };
    }
    if (kind === 'document') {
      const place = { documentId: parentId ?? id, passageId: excerpt && Number(id), quote: excerpt?.[1] ?? '' };
      return {
        ...entry,
        act: () => openSource({ number: 0, origin: 'library', document: title, location: '', text: '', ...place }),
      };
    }
    const act = () => go({ screen: 'client', clientId: clientId ?? '' });
    return { ...entry, label: entry.aside ?? '', aside: kind === 'deadline' ? formats.date(title) : undefined, act };
  }
  const matching = (...kinds: Match['kind'][]) => (found?.matches ?? []).filter(({ kind }) => kinds.includes(kind));
  const named = matching('document');
  const holding = (text ? (inText.data ?? []) : []).filter(({ parentId }) => !named.some(({ id }) => id === parentId));
  const recent = conversations
    .filter(({ title }) => title)
    .slice(0, RECENT)
    .map(({ id, clientId, title }): Match => ({ kind: 'conversation', id, parentId: id, clientId, title }));

  const fits = (label: string) => label.toLowerCase().includes(text.toLowerCase());
  const commands = menuCommandSchema.options.filter(
    (command) => run && offered(command) && command !== 'palette' && Object.values(commandWords[command]).some(fits),
  );
  const sections: Record<SectionName, Entry[]> = {
    commands: commands.map((id) => ({ id, label: sayCommand(id), aside: keysOf(id), act: () => run?.(id) })),
    clients: (found?.clients ?? []).map(({ id, name, fileNumber, archived }) => ({
      id,
      label: name,
      aside: archived ? `${say('archived')} · ${fileNumber}` : fileNumber,
      act: () => go({ screen: 'client', clientId: id }),
    })),
    conversations: (text ? matching('conversation') : recent).map(entryOf),
    notes: matching('note', 'deadline').map(entryOf),
    messages: matching('message').map(entryOf),
    documents: [...named, ...holding].map(entryOf),
  };
  return { sections, search: inText.isError || inText.isFetching ? inText : search };
}
