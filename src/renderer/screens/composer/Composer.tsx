import type { Conversation } from '@shared/calls/conversations';
import type { KeptTo } from '@shared/passage';
import { type ChosenDocument, MAX_MESSAGE_CHARACTERS } from '@shared/turn';
import { ArrowUp, FileText, ImagePlus, Square, X } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import { pathOf, useCommand } from '../../desk';
import { ConfirmDialog, IconButton, Row, useToast } from '../../kit';
import { useWords } from '../../words';
import type { Send } from '../conversation/useSend';
import styles from './Composer.module.css';
import { KeptToMenu } from './KeptToMenu';
import { isComposing, sendsMessage } from './keys';
import { LongMessage } from './LongMessage';
import { useMentions } from './Mentions';
import { MessageField } from './MessageField';
import { SetupLinks } from './SetupLinks';
import { useChosen } from './useChosen';
import { addressOf, imageTypes, useImages } from './useImages';
import { useUnsent } from './useUnsent';
import words from './words.json';

interface Props {
  conversation?: Conversation;
  /** Documents that the user came here to ask about. */
  about?: ChosenDocument[];
  running: boolean;
  send: Send;
}

export function Composer({ conversation, about, running, send }: Props) {
  const say = useWords(words);
  const toast = useToast();
  const field = useRef<HTMLTextAreaElement>(null);
  const { text, change, release } = useUnsent(conversation?.id ?? null);
  const { images, add, remove } = useImages();
  const clientId = conversation?.clientId ?? null;
  const documents = useChosen(conversation?.id, clientId, about);
  // A conversation that does not exist yet is kept to its folder when its first question is sent.
  const [firstKeptTo, setFirstKeptTo] = useState<KeptTo | null>(null);
  const keptTo = conversation ? conversation.keptTo : firstKeptTo;
  const update = useCommand('conversations.update');
  const keepTo = (next: KeptTo | null) =>
    conversation ? update.mutate({ id: conversation.id, keptTo: next }) : setFirstKeptTo(next);
  const [caret, setCaret] = useState(0);
  const mentions = useMentions({
    text,
    caret,
    view: { clientId, keptTo },
    onPick(document, rest) {
      documents.choose(document);
      change(rest);
    },
  });
  const stopping = useCommand('conversations.stop');
  const tooLong = text.length > MAX_MESSAGE_CHARACTERS;
  const ready = !running && !tooLong && !documents.isReading && (text.trim() !== '' || images.length > 0);
  const stop = () => conversation && stopping.mutate({ conversationId: conversation.id });

  useEffect(() => field.current?.focus(), []);

  async function submit() {
    field.current?.focus();
    if (!ready || !(await send(text, { images, keptTo, documents: documents.chosen }))) return;
    if (!conversation) documents.remove(...documents.chosen);
    release(text);
    remove(...images);
  }

  function discard() {
    change('');
    toast.show(say('discarded'), { undo: () => change(text) });
  }

  function take(files: File[]) {
    const isImage = (file: File) => imageTypes.some((type) => type === file.type) || !pathOf(file);
    void add(files.filter(isImage));
    documents.drop(files.filter((file) => !isImage(file)).map(pathOf));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (mentions.onKeyDown(event)) return;
    if (event.key === 'Escape' && running && !isComposing(event)) stop();
    if (!sendsMessage(event)) return;
    event.preventDefault();
    void submit();
  }

  return (
    <form
      className={styles.composer}
      onDragOver={(event) => event.dataTransfer.types.includes('Files') && event.preventDefault()}
      onDrop={(event) => {
        if (event.dataTransfer.files.length === 0) return;
        event.preventDefault();
        take([...event.dataTransfer.files]);
      }}
    >
      {tooLong && <LongMessage text={text} clientId={clientId} onAdded={release} onDiscard={discard} />}
      {documents.offer && (
        <ConfirmDialog
          title={say('share-title')}
          confirmLabel={say('share')}
          onConfirm={documents.offer.accept}
          onClose={documents.offer.decline}
        >
          {say('share-help', { count: documents.offer.count })}
        </ConfirmDialog>
      )}
      <div className={styles.box}>
        {mentions.list}
        {(documents.chosen.length > 0 || documents.isReading) && (
          <Row className={styles.chosen}>
            <div>{say('answer-from')}</div>
            {documents.chosen.map((document) => (
              <div key={document.id}>
                <FileText />
                <span>{document.name}</span>
                <IconButton
                  small
                  icon={X}
                  label={say('remove-document', { name: document.name })}
                  onPress={() => documents.remove(document)}
                />
              </div>
            ))}
            {documents.isReading && <div>{say('reading-file')}</div>}
          </Row>
        )}
        {images.length > 0 && (
          <ul className={styles.images}>
            {images.map((image, index) => (
              <li key={image.base64}>
                <img src={addressOf(image)} alt={say('image', { number: index + 1 })} />
                <IconButton
                  small
                  variant="secondary"
                  icon={X}
                  label={say('remove-image', { number: index + 1 })}
                  onPress={() => remove(image)}
                />
              </li>
            ))}
          </ul>
        )}
        <MessageField
          ref={field}
          text={text}
          onChange={change}
          onCaret={setCaret}
          onFiles={take}
          onKeyDown={onKeyDown}
          {...mentions.field}
        />
        <div className={styles.footer}>
          <FileTrigger allowsMultiple acceptedFileTypes={imageTypes} onSelect={(files) => add([...(files ?? [])])}>
            <IconButton small icon={ImagePlus} label={say('attach')} />
          </FileTrigger>
          <SetupLinks>
            <KeptToMenu keptTo={keptTo} onChange={keepTo} />
          </SetupLinks>
          {running ? (
            <IconButton variant="secondary" icon={Square} label={say('stop')} className={styles.stop} onPress={stop} />
          ) : (
            <IconButton variant="primary" icon={ArrowUp} label={say('send')} isDisabled={!ready} onPress={submit} />
          )}
        </div>
      </div>
    </form>
  );
}
