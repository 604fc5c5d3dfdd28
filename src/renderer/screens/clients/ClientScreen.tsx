import type { Client, ClientFile, Erasure } from '@shared/calls/clients';
import { Archive, Download, Ellipsis, Lock, Merge, Pencil, SquarePen, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { call, useCommand, useDesk } from '../../desk';
import {
  Badge,
  Button,
  Card,
  IconButton,
  Loaded,
  Menu,
  Muted,
  Screen,
  Section,
  SettingRow,
  Switch,
  Tabs,
  useToast,
} from '../../kit';
import { useNavigation } from '../../navigation';
import { useLanguage, useWords } from '../../words';
import { Proposed } from '../due/Proposed';
import { DocumentList } from '../library/DocumentList';
import { ProfileEditor } from '../phrases/ProfileEditor';
import { ClientConversations } from './ClientConversations';
import styles from './Clients.module.css';
import { Deadlines } from './Deadlines';
import { EraseDialog, ErasureReport } from './EraseDialog';
import { Lookalikes, MergeDialog } from './Merging';
import { Notes } from './Notes';
import { ContactDetails, Profile } from './Profile';
import { RenameDialog } from './RenameDialog';
import words from './words.json';

function Privacy({ client, onErase }: { client: ClientFile['client']; onErase(): void }) {
  const say = useWords(words);
  const update = useCommand('clients.update');
  return (
    <Section title={say('privacy')}>
      <Card>
        <SettingRow title={say('localOnly')} description={say('localOnlyHelp')}>
          <Switch
            hideLabel
            label={say('localOnly')}
            isSelected={client.localOnly}
            onChange={(localOnly) => update.mutate({ id: client.id, localOnly })}
          />
        </SettingRow>
        <SettingRow title={say('eraseTitle')} description={say('eraseHelp')}>
          <Button icon={Trash2} onPress={onErase}>
            {say('eraseOpen')}
          </Button>
        </SettingRow>
      </Card>
    </Section>
  );
}

function ClientTabs({ file, onErase }: { file: ClientFile; onErase(): void }) {
  const say = useWords(words);
  const clientId = file.client.id;
  const panels = {
    overview: (
      <>
        <Profile file={file} />
        <Deadlines file={file} />
        <Proposed clientId={clientId} />
        <ContactDetails file={file} />
        <Notes file={file} />
      </>
    ),
    conversations: <ClientConversations clientId={clientId} />,
    documents: (
      <>
        <DocumentList clientId={clientId} />
        <Proposed clientId={clientId} />
      </>
    ),
    rules: (
      <>
        <Privacy client={file.client} onErase={onErase} />
        <ProfileEditor clientId={clientId} />
      </>
    ),
  };
  const tabs = (['overview', 'conversations', 'documents', 'rules'] as const).map((id) => ({
    id,
    label: say(id),
    content: <div className={styles.panel}>{panels[id]}</div>,
  }));
  return <Tabs label={say('file')} tabs={tabs} />;
}

export function ClientScreen({ clientId }: { clientId: string }) {
  const [say, language, toast] = [useWords(words), useLanguage(), useToast()];
  const { go } = useNavigation();
  const [dialog, setDialog] = useState<'rename' | 'erase' | 'merge'>();
  const [mergeFrom, setMergeFrom] = useState<Client>();
  const [erasure, setErasure] = useState<Erasure>();
  const file = useDesk('clients.file', { clientId }, { enabled: !erasure });
  const client = file.data?.client;
  const isStillDue = [file.data?.expiry, ...(file.data?.deadlines ?? [])].some((one) => one && !one.done);
  const archive = useCommand('clients.update', {
    onSuccess: ({ archived }) => archived && toast.show(say(isStillDue ? 'archivedButDue' : 'archived')),
  });
  const exporting = useCommand('clients.export', {
    onSuccess: ({ asText }) => toast.show(say('fileExported', { asText: asText.length })),
  });
  if (erasure) return <ErasureReport erasure={erasure} onDone={() => go({ screen: 'clients' })} />;

  async function exportFile({ fileNumber, name }: Client): Promise<void> {
    const path = await call('desktop.chooseSavePath', { name: `${fileNumber} ${name}.zip`, extensions: ['zip'] });
    if (path) exporting.mutate({ clientId, path, language });
  }
  function openMerge(other?: Client): void {
    setMergeFrom(other);
    setDialog('merge');
  }

  const close = () => setDialog(undefined);
  const actions = client && (
    <>
      <Muted>{say('numbered', { fileNumber: client.fileNumber })}</Muted>
      {client.archived && <Badge icon={Archive}>{say('archived')}</Badge>}
      {client.localOnly && <Badge icon={Lock}>{say('localOnly')}</Badge>}
      <Button variant="primary" icon={SquarePen} onPress={() => go({ screen: 'conversation', clientId })}>
        {say('newConversation')}
      </Button>
      <Menu
        trigger={<IconButton icon={Ellipsis} isPending={exporting.isPending} label={say('more')} />}
        items={[
          { label: say('rename'), icon: Pencil, onAction: () => setDialog('rename') },
          { label: say('exportFile'), icon: Download, onAction: () => exportFile(client).catch(toast.fault) },
          { label: say('mergeAnother'), icon: Merge, onAction: () => openMerge() },
          {
            label: say(client.archived ? 'unarchive' : 'archive'),
            icon: Archive,
            onAction: () => archive.mutate({ id: clientId, archived: !client.archived }),
          },
          { label: say('eraseOpen'), icon: Trash2, danger: true, onAction: () => setDialog('erase') },
        ]}
      />
    </>
  );
  return (
    <Screen title={client?.name ?? say('file')} actions={actions}>
      {file.data && <Lookalikes file={file.data} onMerge={openMerge} />}
      <Loaded query={file}>{(loaded) => <ClientTabs file={loaded} onErase={() => setDialog('erase')} />}</Loaded>
      {client && dialog === 'rename' && <RenameDialog client={client} onClose={close} />}
      {client && dialog === 'merge' && <MergeDialog into={client} from={mergeFrom} onClose={close} />}
      {client && dialog === 'erase' && <EraseDialog client={client} onClose={close} onErased={setErasure} />}
    </Screen>
  );
}
