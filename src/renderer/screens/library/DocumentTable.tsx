import type { ListedDocument } from '@shared/calls/library';
import { Archive, CalendarDays, Ellipsis, MessagesSquare, RotateCw, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useCommand } from '../../desk';
import { Badge, Button, type Column, IconButton, Menu, Muted, Row, Table } from '../../kit';
import { useNavigation } from '../../navigation';
import { useFormats, useLanguage, useWords } from '../../words';
import { ReliedOnDialog } from '../learning/ReliedOnDialog';
import { DateDialog, needsPassword, RemoveDialog } from './DocumentDialogs';
import styles from './Library.module.css';
import { StandingBadge } from './StandingBadge';
import words from './words.json';

interface Props {
  documents: ListedDocument[];
  onRead(path: string): void;
  onUnlock(path: string): void;
}

const PAGE = 100;

function Name({ document, onUnlock }: { document: ListedDocument } & Pick<Props, 'onUnlock'>) {
  const say = useWords(words);
  const language = useLanguage();
  const { openSource } = useNavigation();
  const { id, name, path, status, origin, ocr, standing, inForceInstead, fault } = document;
  const open = () =>
    openSource({ number: 0, origin: 'library', document: name, documentId: id, location: '', text: '', quote: '' });
  return (
    <div className={styles.name} title={path ?? undefined}>
      <Row>
        {status === 'ready' ? (
          <button type="button" onClick={open}>
            {name}
          </button>
        ) : (
          <span>{name}</span>
        )}
        {status !== 'ready' && <Badge tone={status === 'failed' ? 'danger' : 'neutral'}>{say(status)}</Badge>}
        {origin === 'sample' && <Badge>{say('sample')}</Badge>}
        {ocr && <Badge>{say('ocr')}</Badge>}
        <StandingBadge standing={standing} />
        {path && needsPassword(document) && (
          <Button small onPress={() => onUnlock(path)}>
            {say('enterPassword')}
          </Button>
        )}
      </Row>
      {status === 'failed' && !needsPassword(document) && <Muted>{fault?.wording[language]}</Muted>}
      {inForceInstead && <Muted>{say('inForceInstead', { name: inForceInstead })}</Muted>}
    </div>
  );
}

export function DocumentTable({ documents, onRead, onUnlock }: Props) {
  const say = useWords(words);
  const { date, number } = useFormats();
  const edit = useCommand('library.edit');
  const [shown, setShown] = useState(PAGE);
  const [dating, setDating] = useState<ListedDocument>();
  const [tracing, setTracing] = useState<ListedDocument>();
  const [removing, setRemoving] = useState<ListedDocument>();

  function actionsFor(document: ListedDocument) {
    const { id, name, path, status, superseded } = document;
    const whenReady = [
      { label: say('setDate'), icon: CalendarDays, onAction: () => setDating(document) },
      {
        label: say(superseded ? 'unmarkSuperseded' : 'markSuperseded'),
        icon: Archive,
        onAction: () => edit.mutate({ id, superseded: !superseded }),
      },
    ];
    const items = [
      ...(status === 'ready' ? whenReady : []),
      ...(path ? [{ label: say('readAgain'), icon: RotateCw, onAction: () => onRead(path) }] : []),
      { label: say('reliedOn'), icon: MessagesSquare, onAction: () => setTracing(document) },
      { label: say('remove'), icon: Trash2, danger: true, onAction: () => setRemoving(document) },
    ];
    return <Menu trigger={<IconButton small icon={Ellipsis} label={say('actionsFor', { name })} />} items={items} />;
  }

  // Sorting only some of a long list would mislead, so it is offered once all is shown.
  const sortable = (sortBy: Column<ListedDocument>['sortBy']) => (documents.length <= shown ? sortBy : undefined);
  const columns: Column<ListedDocument>[] = [
    {
      title: say('name'),
      cell: (document) => <Name document={document} onUnlock={onUnlock} />,
      sortBy: sortable(({ name }) => name),
    },
    {
      title: say('effectiveFrom'),
      width: 130,
      cell: ({ effectiveFrom }) => effectiveFrom && date(effectiveFrom),
      sortBy: sortable(({ effectiveFrom = '' }) => effectiveFrom),
    },
    {
      title: say('passages'),
      width: 90,
      align: 'end',
      cell: ({ passages }) => passages > 0 && number(passages),
      sortBy: sortable(({ passages }) => passages),
    },
    { title: say('actions'), hideTitle: true, width: 44, align: 'end', cell: actionsFor },
  ];

  return (
    <>
      <Table label={say('documents')} rows={documents.slice(0, shown)} rowKey={({ id }) => id} columns={columns} />
      {documents.length > shown && (
        <Button onPress={() => setShown(shown + PAGE)}>{say('showMore', { count: documents.length - shown })}</Button>
      )}
      {dating && <DateDialog document={dating} onClose={() => setDating(undefined)} />}
      {tracing && <ReliedOnDialog document={tracing} onClose={() => setTracing(undefined)} />}
      {removing && <RemoveDialog document={removing} onClose={() => setRemoving(undefined)} />}
    </>
  );
}
