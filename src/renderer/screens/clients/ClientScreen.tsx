import type { ClientFile, Erasure } from '@shared/calls/clients';
import { Ellipsis, Lock, Pencil, SquarePen, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useCommand, useDesk } from '../../desk';
import { Badge, Button, Card, IconButton, Loaded, Menu, Screen, Section, SettingRow, Switch, Tabs } from '../../kit';
import { useNavigation } from '../../navigation';
import { useWords } from '../../words';
import { DocumentList } from '../library/DocumentList';
import { ProfileEditor } from '../phrases/ProfileEditor';
import { ClientConversations } from './ClientConversations';
import styles from './Clients.module.css';
import { Deadlines } from './Deadlines';
import { EraseDialog, ErasureReport } from './EraseDialog';
import { Notes } from './Notes';
import { Profile } from './Profile';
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
        <Notes file={file} />
      </>
    ),
    conversations: <ClientConversations clientId={clientId} />,
    documents: <DocumentList clientId={clientId} />,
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
  const say = useWords(words);
  const { go } = useNavigation();
  const [dialog, setDialog] = useState<'rename' | 'erase'>();
  const [erasure, setErasure] = useState<Erasure>();
  const file = useDesk('clients.file', { clientId }, { enabled: !erasure });
  const client = file.data?.client;
  if (erasure) return <ErasureReport erasure={erasure} />;

  const close = () => setDialog(undefined);
  const actions = client && (
    <>
      {client.localOnly && <Badge icon={Lock}>{say('localOnly')}</Badge>}
      <Button variant="primary" icon={SquarePen} onPress={() => go({ screen: 'conversation', clientId })}>
        {say('newConversation')}
      </Button>
      <Menu
        trigger={<IconButton icon={Ellipsis} label={say('more')} />}
        items={[
          { label: say('rename'), icon: Pencil, onAction: () => setDialog('rename') },
          { label: say('eraseOpen'), icon: Trash2, danger: true, onAction: () => setDialog('erase') },
        ]}
      />
    </>
  );
  return (
    <Screen title={client?.name ?? say('file')} actions={actions}>
      <Loaded query={file}>{(loaded) => <ClientTabs file={loaded} onErase={() => setDialog('erase')} />}</Loaded>
      {client && dialog === 'rename' && <RenameDialog client={client} onClose={close} />}
      {client && dialog === 'erase' && <EraseDialog client={client} onClose={close} onErased={setErasure} />}
    </Screen>
  );
}
