import type { Conversation } from '@shared/calls/conversations';
import { MAX_MESSAGE_CHARACTERS } from '@shared/turn';
import { ArrowUp, ImagePlus, Square, X } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useCommand } from '../../desk';
import { IconButton, useToast } from '../../kit';
import { useWords } from '../../words';
import type { Send } from '../conversation/useSend';
import styles from './Composer.module.css';
import { isComposing, sendsMessage } from './keys';
import { LongMessage } from './LongMessage';
import { MessageField } from './MessageField';
import { SetupLinks } from './SetupLinks';
import { addressOf, imageTypes, useImages } from './useImages';
import { useUnsent } from './useUnsent';
import words from './words.json';

export function Composer({
  conversation,
  running,
  send,
}: {
  conversation?: Conversation;
  running: boolean;
  send: Send;
}) {
  const say = useWords(words);
  const toast = useToast();
  const field = useRef<HTMLTextAreaElement>(null);
  const { text, change, release } = useUnsent(conversation?.id ?? null);
  const { images, add, remove } = useImages();
  const stopping = useCommand('conversations.stop');
  const tooLong = text.length > MAX_MESSAGE_CHARACTERS;
  const ready = !running && !tooLong && (text.trim() !== '' || images.length > 0);
  const stop = () => conversation && stopping.mutate({ conversationId: conversation.id });

  useEffect(() => field.current?.focus(), []);

  async function submit() {
    field.current?.focus();
    if (!ready || !(await send(text, images))) return;
    release(text);
    remove(...images);
  }

  function discard() {
    change('');
    toast.show(say('discarded'), { undo: () => change(text) });
  }

  function onKeyDown(event: KeyboardEvent) {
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
        void add([...event.dataTransfer.files]);
      }}
    >
      {tooLong && (
        <LongMessage text={text} clientId={conversation?.clientId ?? null} onAdded={release} onDiscard={discard} />
      )}
      <div className={styles.box}>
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
        <MessageField ref={field} text={text} onChange={change} onFiles={add} onKeyDown={onKeyDown} />
        <div className={styles.footer}>
          <FileTrigger allowsMultiple acceptedFileTypes={imageTypes} onSelect={(files) => add([...(files ?? [])])}>
            <IconButton small icon={ImagePlus} label={say('attach')} />
          </FileTrigger>
          <SetupLinks />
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
