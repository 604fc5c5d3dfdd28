import { MAX_MESSAGE_CHARACTERS } from '@shared/turn';
import { useCommand } from '../../desk';
import { Button, Callout, useToast } from '../../kit';
import { useWords } from '../../words';
import words from './words.json';

const TITLE_CHARACTERS = 40;

interface Props {
  text: string;
  clientId: string | null;
  onAdded(text: string): void;
  onDiscard(): void;
}

/** Offers a message that is too long to ask as a document, in the client's file if the conversation has one. */
export function LongMessage({ text, clientId, onAdded, onDiscard }: Props) {
  const say = useWords(words);
  const toast = useToast();
  const add = useCommand('library.addText', {
    onSuccess(_, added) {
      toast.show(say('added'));
      onAdded(added.text);
    },
  });
  const [firstLine = ''] = text
    .trimStart()
    .slice(0, 2 * TITLE_CHARACTERS)
    .split('\n');
  const title = [...firstLine].slice(0, TITLE_CHARACTERS).join('').trim();
  const offer = (
    <>
      <Button small onPress={onDiscard}>
        {say('discard')}
      </Button>
      <Button small variant="primary" isPending={add.isPending} onPress={() => add.mutate({ title, text, clientId })}>
        {say('add-as-document')}
      </Button>
    </>
  );
  return (
    <div role="status">
      <Callout tone="accent" actions={offer}>
        {say('too-long', { length: text.length, limit: MAX_MESSAGE_CHARACTERS })}
      </Callout>
    </div>
  );
}
