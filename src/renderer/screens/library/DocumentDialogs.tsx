import type { ListedDocument } from '@shared/calls/library';
import { useState } from 'react';
import { useCommand } from '../../desk';
import {
  Button,
  Callout,
  ConfirmDialog,
  FaultMessage,
  Muted,
  Row,
  Segmented,
  TextArea,
  TextField,
  useToast,
} from '../../kit';
import { DateField, type Day } from '../../kit/DateField';
import { useWords } from '../../words';
import { ClientPicker } from '../clients/ClientPicker';
import words from './words.json';

interface Props {
  document: ListedDocument;
  clientId: string | null;
  onClose(): void;
}

export const needsPassword = ({ fault }: { fault?: { code: string } }) => fault?.code.startsWith('password-') === true;

export function PasswordDialog({ document, clientId, onClose }: Props) {
  const say = useWords(words);
  const [password, setPassword] = useState('');
  const read = useCommand('library.import', { onSuccess: ([result]) => result?.status !== 'failed' && onClose() });
  const wasWrong = read.isSuccess && read.variables.password === password;
  return (
    <ConfirmDialog
      title={say('passwordTitle', { name: document.name })}
      confirmLabel={say('open')}
      isDisabled={!password}
      isPending={read.isPending}
      onConfirm={() => read.mutate({ paths: [document.path ?? ''], clientId, password })}
      onClose={onClose}
    >
      <TextField
        autoFocus
        type="password"
        label={say('password')}
        description={say('passwordAbout')}
        error={wasWrong ? say('passwordWrong') : undefined}
        value={password}
        onChange={setPassword}
      />
    </ConfirmDialog>
  );
}

interface SeveralProps {
  documents: ListedDocument[];
  onClose(): void;
}

const idsOf = (documents: ListedDocument[]) => documents.map(({ id }) => id);

/** The value that they all have, or else none. */
function sharedBy(documents: ListedDocument[], field: 'effectiveFrom' | 'collection'): string {
  const values = new Set(documents.map((document) => document[field] ?? ''));
  return values.size === 1 ? [...values].join('') : '';
}

/** A date of effect that is typed with no year is the nearest such day. */
const HALF_A_YEAR = 182;

export function DateDialog({ documents, onClose }: SeveralProps) {
  const say = useWords(words);
  const [date, setDate] = useState<Day>(sharedBy(documents, 'effectiveFrom'));
  const edit = useCommand('library.editSeveral', { onSuccess: onClose });
  return (
    <ConfirmDialog
      title={say('setDate')}
      confirmLabel={say('save')}
      isDisabled={date === undefined}
      isPending={edit.isPending}
      onConfirm={() => edit.mutate({ ids: idsOf(documents), effectiveFrom: date || null })}
      onClose={onClose}
    >
      <Muted>{say('dateAbout')}</Muted>
      <DateField autoFocus label={say('effectiveFrom')} daysBack={HALF_A_YEAR} value={date} onChange={setDate} />
    </ConfirmDialog>
  );
}

export function CollectionDialog({ documents, known, onClose }: SeveralProps & { known: string[] }) {
  const say = useWords(words);
  const [name, setName] = useState(sharedBy(documents, 'collection'));
  const edit = useCommand('library.editSeveral', { onSuccess: onClose });
  // One collection must not become two by a capital letter.
  const collection = known.find((one) => one.toLowerCase() === name.trim().toLowerCase()) ?? name;
  return (
    <ConfirmDialog
      title={say('setCollection')}
      confirmLabel={say('save')}
      isPending={edit.isPending}
      onConfirm={() => edit.mutate({ ids: idsOf(documents), collection })}
      onClose={onClose}
    >
      <TextField
        autoFocus
        label={say('collection')}
        description={say('collectionAbout')}
        maxLength={100}
        value={name}
        onChange={setName}
      />
      {known.length > 0 && (
        <Row>
          {known.map((one) => (
            <Button key={one} small onPress={() => setName(one)}>
              {one}
            </Button>
          ))}
        </Row>
      )}
    </ConfirmDialog>
  );
}

/** `clientId` is whose they are now. */
export function MoveDialog({ documents, clientId, onClose }: SeveralProps & Pick<Props, 'clientId'>) {
  const [say, toast] = [useWords(words), useToast()];
  const [place, setPlace] = useState('client');
  const [to, setTo] = useState<string | null>(null);
  const count = documents.length;
  const move = useCommand('library.move', {
    inline: true,
    onSuccess() {
      toast.show(say('moved', { count }));
      onClose();
    },
  });
  return (
    <ConfirmDialog
      title={say('moveTitle', { count, name: documents[0]?.name ?? '' })}
      confirmLabel={say('move')}
      isDisabled={place === 'client' && !to}
      isPending={move.isPending}
      onConfirm={() => move.mutate({ ids: idsOf(documents), clientId: place === 'client' ? to : null })}
      onClose={onClose}
    >
      {clientId && (
        <Segmented
          label={say('moveTo')}
          options={(['client', 'practice'] as const).map((id) => ({ id, label: say(`to-${id}`) }))}
          value={place}
          onChange={setPlace}
        />
      )}
      {place === 'client' ? (
        <ClientPicker
          autoFocus
          label={say('moveTo')}
          description={say('moveAbout')}
          except={clientId}
          value={to}
          onChange={setTo}
        />
      ) : (
        <Callout tone="warn">{say('sharedWithAll')}</Callout>
      )}
      <FaultMessage fault={move.error} />
    </ConfirmDialog>
  );
}

export function RemoveDialog({ documents, onClose }: SeveralProps) {
  const say = useWords(words);
  const remove = useCommand('library.remove', { onSuccess: onClose });
  return (
    <ConfirmDialog
      danger
      title={say('removeTitle', { count: documents.length, name: documents[0]?.name ?? '' })}
      confirmLabel={say('remove')}
      isPending={remove.isPending}
      onConfirm={() => remove.mutate({ ids: idsOf(documents) })}
      onClose={onClose}
    >
      {documents.some(({ path }) => path) && <p>{say('removeFile')}</p>}
      {documents.some(({ path }) => !path) && <p>{say('removeText')}</p>}
    </ConfirmDialog>
  );
}

export function PasteDialog({ clientId, onClose }: Omit<Props, 'document'>) {
  const say = useWords(words);
  const [title, setTitle] = useState('');
  const [text, setText] = useState('');
  const add = useCommand('library.addText', { onSuccess: onClose });
  return (
    <ConfirmDialog
      size="medium"
      title={say('pasteText')}
      confirmLabel={say('add')}
      isDisabled={!title.trim() || !text.trim()}
      isPending={add.isPending}
      onConfirm={() => add.mutate({ title, text, clientId })}
      onClose={onClose}
    >
      <TextField autoFocus label={say('title')} maxLength={200} value={title} onChange={setTitle} />
      <TextArea label={say('text')} rows={10} value={text} onChange={setText} />
    </ConfirmDialog>
  );
}
