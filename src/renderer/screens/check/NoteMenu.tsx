import type { CheckNote } from '@shared/calls/checks';
import { Download, FileCode, FileText, Printer } from 'lucide-react';
import { call } from '../../desk';
import { Button, Menu, useToast } from '../../kit';
import { useLanguage, useWords } from '../../words';
import exportWords from '../exports/words.json';
import words from './words.json';

export function NoteMenu(subject: Omit<CheckNote, 'language'>) {
  const [say, sayOfExport] = [useWords(words), useWords(exportWords)];
  const toast = useToast();
  const note = { ...subject, language: useLanguage() };

  async function save(format: 'docx' | 'pdf' | 'md'): Promise<void> {
    const name = `${new Date().toLocaleDateString('sv')} ${say('file-name')}.${format}`;
    const path = await call('desktop.chooseSavePath', { name, extensions: [format] });
    if (!path) return;
    if (format === 'pdf') await call('desktop.printPdf', { html: await call('checks.page', note), path });
    else await call('checks.save', { ...note, format, path });
    toast.show(sayOfExport('saved', { path }));
  }

  return (
    <Menu
      trigger={<Button icon={Download}>{say('export')}</Button>}
      items={[
        { label: sayOfExport('word'), icon: FileText, onAction: () => save('docx').catch(toast.fault) },
        { label: sayOfExport('pdf'), icon: Printer, onAction: () => save('pdf').catch(toast.fault) },
        { label: sayOfExport('markdown'), icon: FileCode, onAction: () => save('md').catch(toast.fault) },
      ]}
    />
  );
}
