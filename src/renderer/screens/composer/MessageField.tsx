import { faultsFrom } from '@shared/fault';
import type { AriaAttributes, ClipboardEvent, KeyboardEvent, Ref } from 'react';
import { useToast } from '../../kit';
import { useWords } from '../../words';
import words from './words.json';

const MAX_KEPT_CHARACTERS = 5_000_000;
// Laying out more than this would freeze the window, so only the start of such a text is shown.
const MAX_EDITABLE_CHARACTERS = 200_000;
const PREVIEW_CHARACTERS = 1_000;

const fault = faultsFrom(words);

interface Props extends AriaAttributes {
  ref: Ref<HTMLTextAreaElement>;
  text: string;
  onChange(text: string): void;
  onCaret(at: number): void;
  onFiles(files: File[]): void;
  onKeyDown(event: KeyboardEvent): void;
}

export function MessageField({ text, onChange, onCaret, onFiles, ...field }: Props) {
  const say = useWords(words);
  const toast = useToast();
  const editable = text.length <= MAX_EDITABLE_CHARACTERS;

  function change(next: string) {
    if (next.length > MAX_KEPT_CHARACTERS) toast.fault(fault('too-long-to-keep', { limit: MAX_KEPT_CHARACTERS }));
    else onChange(next);
  }

  function onPaste(event: ClipboardEvent<HTMLTextAreaElement>) {
    const pasted = event.clipboardData.getData('text/plain');
    const { selectionStart, selectionEnd } = event.currentTarget;
    if (editable && pasted.length > MAX_EDITABLE_CHARACTERS) {
      event.preventDefault();
      change(text.slice(0, selectionStart) + pasted + text.slice(selectionEnd));
    }
    // Word and Excel put a picture of the selection beside its text; the text is what was meant.
    if (!pasted) onFiles([...event.clipboardData.files]);
  }

  return (
    <textarea
      {...field}
      rows={1}
      aria-label={say('message')}
      placeholder={say('placeholder')}
      readOnly={!editable}
      value={editable ? text : `${text.slice(0, PREVIEW_CHARACTERS)}…`}
      onChange={({ target }) => {
        change(target.value);
        onCaret(target.selectionStart);
      }}
      onSelect={({ currentTarget }) => onCaret(currentTarget.selectionStart)}
      onPaste={onPaste}
    />
  );
}
