import type { Turn } from '@shared/turn';
import { Braces, Copy, Mail, MessageCircle, TextQuote } from 'lucide-react';
import { call } from '../../desk';
import { IconButton, Menu, useToast } from '../../kit';
import { useWords } from '../../words';
import { useSave } from './useSave';
import words from './words.json';

export function CopyMenu({ turn }: { turn: Turn }) {
  const say = useWords(words);
  const toast = useToast();
  const save = useSave(turn.conversationId, turn.id);

  const copy = (form: 'plain' | 'cited' | 'rich') => () =>
    call('exports.reply', { turnId: turn.id, withSources: form !== 'plain' })
      .then(({ text, html }) => call('desktop.copy', form === 'rich' ? { text, html } : { text }))
      .then(() => toast.show(say('copied')), toast.fault);

  return (
    <Menu
      trigger={<IconButton small icon={Copy} label={say('copy')} />}
      items={[
        { label: say('copy-plain'), icon: MessageCircle, onAction: copy('plain') },
        { label: say('copy-cited'), icon: TextQuote, onAction: copy('cited') },
        { label: say('copy-rich'), icon: Mail, onAction: copy('rich') },
        { label: say('turn-trace'), icon: Braces, onAction: () => save('json') },
      ]}
    />
  );
}
