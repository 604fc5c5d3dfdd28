import type { ListedDocument } from '@shared/calls/library';
import { MAX_CHOSEN_DOCUMENTS } from '@shared/turn';
import {
  Archive,
  CalendarDays,
  Ellipsis,
  FolderInput,
  MessageSquareText,
  MessagesSquare,
  RotateCw,
  Tag,
  Trash2,
  X,
} from 'lucide-react';
import { useState } from 'react';
import { useCommand } from '../../desk';
import { Badge, Button, Checkbox, type Column, IconButton, Menu, Muted, Row, Table } from '../../kit';
import { useNavigation } from '../../navigation';
import { useFormats, useLanguage, useWords } from '../../words';
import { ReliedOnDialog } from '../learning/ReliedOnDialog';
import { DoubtLine } from '../viewer/Doubts';
import { CollectionDialog, DateDialog, MoveDialog, needsPassword, RemoveDialog } from './DocumentDialogs';
import { stateOf, states } from './filters';
import styles from './Library.module.css';
import words from './words.json';

interface Props {
  all: ListedDocument[];
  /** Those that the search and the filters let through. */
  documents: ListedDocument[];
  folders: Map<string, string>;
  clientId: string | null;
  onRead(paths: string[]): void;
  onUnlock(path: string): void;
}

const PAGE = 100;

function Name({ document, onUnlock }: { document: ListedDocument } & Pick<Props, 'onUnlock'>) {
  const say = useWords(words);
  const language = useLanguage();
  const { openSource } = useNavigation();
  const { id, name, path, status, origin, ocr, alsoHeldBy, inForceInstead, fault } = document;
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
        {origin === 'sample' && <Badge>{say('sample')}</Badge>}
        {ocr && <Badge>{say('ocr')}</Badge>}
        {alsoHeldBy && <Badge tone="warn">{say('alsoHeldBy', { name: alsoHeldBy })}</Badge>}
        {path && needsPassword(document) && (
          <Button small onPress={() => onUnlock(path)}>
            {say('enterPassword')}
          </Button>
        )}
      </Row>
      {status === 'ready' && document.doubts && <DoubtLine doubts={document.doubts} />}
      {status === 'failed' && !needsPassword(document) && <Muted>{fault?.wording[language]}</Muted>}
      {inForceInstead && <Muted>{say('inForceInstead', { name: inForceInstead })}</Muted>}
    </div>
  );
}

function State({ state }: { state: ReturnType<typeof stateOf> }) {
  const say = useWords(words);
  if (state === 'in-force' || state === 'waiting') return <Muted>{say(state)}</Muted>;
  return <Badge tone={state === 'failed' ? 'danger' : 'warn'}>{say(state)}</Badge>;
}

type Action = 'date' | 'collection' | 'move' | 'remove';

export function DocumentTable({ all, documents, folders, clientId, onRead, onUnlock }: Props) {
  const say = useWords(words);
  const { date } = useFormats();
  const { go } = useNavigation();
  const edit = useCommand('library.editSeveral');
  const [tracing, setTracing] = useState<ListedDocument>();
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [dialog, setDialog] = useState<{ action: Action; documents: ListedDocument[] }>();
  // A document that a filter has hidden is not acted on unseen.
  const selected = documents.filter(({ id }) => ticked.has(id));
  const collections = [...new Set(all.flatMap(({ collection }) => collection ?? []))].sort();

  function tick(ids: string[], isOn: boolean): void {
    const changed = new Set(ticked);
    for (const id of ids) changed[isOn ? 'add' : 'delete'](id);
    setTicked(changed);
  }

  function actionsOn(chosen: ListedDocument[]) {
    const ready = chosen.filter(({ status }) => status === 'ready');
    const paths = chosen.flatMap(({ path }) => path ?? []);
    const superseded = ready.every((document) => document.superseded);
    const open =
      (action: Action, documents = chosen) =>
      () =>
        setDialog({ action, documents });
    const whenReady = [
      { label: say('setDate'), icon: CalendarDays, onAction: open('date', ready) },
      {
        label: say(superseded ? 'unmarkSuperseded' : 'markSuperseded'),
        icon: Archive,
        onAction: () => edit.mutate({ ids: ready.map(({ id }) => id), superseded: !superseded }),
      },
    ];
    const ask = {
      label: say('askAbout', { count: ready.length }),
      icon: MessageSquareText,
      onAction: () => go({ screen: 'conversation', clientId, about: ready.map(({ id, name }) => ({ id, name })) }),
    };
    return [
      ...(ready.length > 0 && ready.length <= MAX_CHOSEN_DOCUMENTS ? [ask] : []),
      { label: say('setCollection'), icon: Tag, onAction: open('collection') },
      ...(ready.length > 0 ? whenReady : []),
      { label: say('move'), icon: FolderInput, onAction: open('move') },
      ...(paths.length > 0 ? [{ label: say('readAgain'), icon: RotateCw, onAction: () => onRead(paths) }] : []),
      { label: say('remove'), icon: Trash2, danger: true, onAction: open('remove') },
    ];
  }

  function actionsFor(document: ListedDocument) {
    const items = actionsOn([document]).toSpliced(-1, 0, {
      label: say('reliedOn'),
      icon: MessagesSquare,
      onAction: () => setTracing(document),
    });
    return (
      <Menu
        trigger={<IconButton small icon={Ellipsis} label={say('actionsFor', { name: document.name })} />}
        items={items}
      />
    );
  }

  const quietColumn = (title: string, textOf: (document: ListedDocument) => string): Column<ListedDocument> => ({
    title,
    cell: (document) => <Muted className={styles.quiet}>{textOf(document)}</Muted>,
    sortBy: textOf,
  });
  const columns: Column<ListedDocument>[] = [
    {
      title: say('select'),
      width: 28,
      head: (
        <Checkbox
          hideLabel
          label={say('selectAll')}
          isSelected={selected.length === documents.length}
          onChange={(isOn) =>
            tick(
              documents.map(({ id }) => id),
              isOn,
            )
          }
        />
      ),
      cell: ({ id, name }) => (
        <Checkbox
          hideLabel
          label={say('selectOne', { name })}
          isSelected={ticked.has(id)}
          onChange={(isOn) => tick([id], isOn)}
        />
      ),
    },
    {
      title: say('name'),
      cell: (document) => <Name document={document} onUnlock={onUnlock} />,
      sortBy: ({ name }) => name,
    },
    ...(folders.size > 0 ? [quietColumn(say('folder'), ({ id }) => folders.get(id) ?? '')] : []),
    ...(collections.length > 0 ? [quietColumn(say('collection'), ({ collection }) => collection ?? '')] : []),
    {
      title: say('effectiveFrom'),
      width: 130,
      cell: ({ effectiveFrom }) => effectiveFrom && date(effectiveFrom),
      sortBy: ({ effectiveFrom = '' }) => effectiveFrom,
    },
    {
      title: say('state'),
      width: 110,
      cell: (document) => <State state={stateOf(document)} />,
      sortBy: (document) => states.indexOf(stateOf(document)),
    },
    { title: say('actions'), hideTitle: true, width: 44, align: 'end', cell: actionsFor },
  ];

  const opened = dialog && { documents: dialog.documents, onClose: () => setDialog(undefined) };
  return (
    <>
      <Table label={say('documents')} rows={documents} rowKey={({ id }) => id} columns={columns} pageSize={PAGE} />
      {selected.length > 0 && (
        <div role="toolbar" aria-label={say('selection')} className={styles.selection}>
          <strong>{say('selected', { count: selected.length })}</strong>
          {actionsOn(selected).map(({ label, icon, onAction }) => (
            <Button key={label} small icon={icon} onPress={onAction}>
              {label}
            </Button>
          ))}
          <IconButton small icon={X} label={say('selectNone')} onPress={() => setTicked(new Set())} />
        </div>
      )}
      {tracing && <ReliedOnDialog document={tracing} onClose={() => setTracing(undefined)} />}
      {opened && dialog.action === 'date' && <DateDialog {...opened} />}
      {opened && dialog.action === 'collection' && <CollectionDialog {...opened} known={collections} />}
      {opened && dialog.action === 'move' && <MoveDialog {...opened} clientId={clientId} />}
      {opened && dialog.action === 'remove' && <RemoveDialog {...opened} />}
    </>
  );
}
