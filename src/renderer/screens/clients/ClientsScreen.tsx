import type { Client, Erasure, Roster, RosterRequest } from '@shared/calls/clients';
import { dueText } from '@shared/due-text';
import { Ellipsis, Plus, SearchX, Trash2, UsersRound } from 'lucide-react';
import { useState } from 'react';
import { useDesk } from '../../desk';
import {
  Badge,
  Button,
  type Column,
  EmptyState,
  IconButton,
  Loaded,
  Menu,
  Muted,
  Row,
  Screen,
  SearchField,
  Segmented,
  ShowMore,
  Table,
} from '../../kit';
import { useKept } from '../../kit/useKept';
import { useNavigation } from '../../navigation';
import { useFormats, useLanguage, useWords } from '../../words';
import { DaysLeft } from '../due/DeadlineRow';
import styles from './Clients.module.css';
import { EraseDialog, ErasureReport, OnlyInBackupsDialog } from './EraseDialog';
import { NewClientDialog } from './NewClientDialog';
import words from './words.json';

const PAGE = 50;

type Listed = Roster['clients'][number];

function useColumns(): Column<Listed>[] {
  const [say, formats, language, { go }] = [useWords(words), useFormats(), useLanguage(), useNavigation()];
  return [
    {
      title: say('fileNumber'),
      sortKey: 'fileNumber',
      width: 110,
      cell: ({ fileNumber }) => <Muted>{fileNumber}</Muted>,
    },
    {
      title: say('name'),
      sortKey: 'name',
      cell: ({ id, name, archived, hasLookalike }) => (
        <Row>
          <button type="button" className={styles.name} onClick={() => go({ screen: 'client', clientId: id })}>
            {name}
          </button>
          {archived && <Badge>{say('archived')}</Badge>}
          {hasLookalike && <Badge tone="warn">{say('maybeTwice')}</Badge>}
        </Row>
      ),
    },
    { title: say('contact'), cell: ({ phone, email }) => <Muted>{[phone, email].filter(Boolean).join(' · ')}</Muted> },
    {
      title: say('next'),
      sortKey: 'next',
      width: '36%',
      cell: ({ next }) =>
        next && (
          <div className={styles.next} title={formats.weekday(next.date)}>
            <span>{dueText({ kind: next.title ? 'deadline' : 'visa-expiry', title: next.title ?? '' }, language)}</span>
            <DaysLeft days={next.daysLeft} />
          </div>
        ),
    },
  ];
}

export function ClientsScreen() {
  const say = useWords(words);
  const [view, setView] = useKept('roster', { archived: false, sort: 'name', descending: false } as Omit<
    RosterRequest,
    'text'
  >);
  const [text, setText] = useState('');
  const [limit, setLimit] = useState(PAGE);
  const [dialog, setDialog] = useState<'new' | 'backups' | Client>();
  const [erasure, setErasure] = useState<Erasure>();
  const roster = useDesk('clients.roster', { ...view, text, limit }, { keepPrevious: true });
  const columns = useColumns();
  const close = () => setDialog(undefined);
  if (erasure) return <ErasureReport erasure={erasure} onDone={() => setErasure(undefined)} />;

  const actions = (
    <>
      <Button variant="primary" icon={Plus} onPress={() => setDialog('new')}>
        {say('addClient')}
      </Button>
      <Menu
        trigger={<IconButton icon={Ellipsis} label={say('moreForClients')} />}
        items={[{ label: say('eraseFromBackups'), icon: Trash2, onAction: () => setDialog('backups') }]}
      />
    </>
  );
  const sorted = {
    key: view.sort,
    descending: view.descending,
    onChange: ({ key, descending }: { key: string; descending: boolean }) =>
      setView({ ...view, sort: key as RosterRequest['sort'], descending }),
  };
  const nobody = text.trim() ? (
    <EmptyState icon={SearchX} title={say('noneFound')} />
  ) : (
    <EmptyState icon={UsersRound} title={say(view.archived ? 'noneArchived' : 'noClients')}>
      {say(view.archived ? 'noneArchivedHelp' : 'newClientHelp')}
    </EmptyState>
  );

  return (
    <Screen wide title={say('clients')} actions={actions}>
      <div className={styles.line}>
        <SearchField
          className={styles.grow}
          label={say('searchClients')}
          maxLength={500}
          value={text}
          onChange={setText}
        />
        <Segmented
          label={say('show')}
          options={(['current', 'archived'] as const).map((id) => ({ id, label: say(id) }))}
          value={view.archived ? 'archived' : 'current'}
          onChange={(id) => setView({ ...view, archived: id === 'archived' })}
        />
      </div>
      <Loaded query={roster}>
        {({ total, clients }) =>
          total === 0 ? (
            nobody
          ) : (
            <>
              <Table label={say('clients')} columns={columns} rows={clients} rowKey={({ id }) => id} sorted={sorted} />
              <ShowMore left={total - clients.length} onPress={() => setLimit(limit + 2 * PAGE)} />
            </>
          )
        }
      </Loaded>
      {dialog === 'new' && <NewClientDialog onClose={close} />}
      {dialog === 'backups' && <OnlyInBackupsDialog onChoose={setDialog} onClose={close} />}
      {typeof dialog === 'object' && (
        <EraseDialog
          client={dialog}
          onClose={close}
          onErased={(done) => {
            close();
            setErasure(done);
          }}
        />
      )}
    </Screen>
  );
}
