import { Braces, Download, FileCode, FileText, Printer } from 'lucide-react';
import { IconButton, Menu } from '../../kit';
import { useWords } from '../../words';
import { useSave } from './useSave';
import words from './words.json';

export function ExportMenu({ conversationId }: { conversationId: string }) {
  const say = useWords(words);
  const save = useSave(conversationId);
  return (
    <Menu
      trigger={<IconButton icon={Download} label={say('export')} />}
      items={[
        { label: say('word'), icon: FileText, onAction: () => save('docx') },
        { label: say('pdf'), icon: Printer, onAction: () => save('pdf') },
        { label: say('markdown'), icon: FileCode, onAction: () => save('md') },
        { label: say('trace'), icon: Braces, onAction: () => save('json') },
      ]}
    />
  );
}
