import type { ExportFormat } from '@shared/calls/exports';
import { call } from '../../desk';
import { useToast } from '../../kit';
import { useLanguage, useWords } from '../../words';
import words from './words.json';

/** Asks where to save a conversation, or one turn of it, and saves it there. */
export function useSave(conversationId: string, turnId?: string) {
  const say = useWords(words);
  const toast = useToast();
  const subject = { conversationId, turnId, language: useLanguage() };

  async function save(format: ExportFormat | 'pdf'): Promise<void> {
    const name = `${await call('exports.name', subject)}.${format}`;
    const path = await call('desktop.chooseSavePath', { name, extensions: [format] });
    if (!path) return;
    if (format === 'pdf') await call('desktop.printPdf', { html: await call('exports.page', subject), path });
    else await call('exports.save', { ...subject, format, path });
    toast.show(say('saved', { path }));
  }
  return (format: ExportFormat | 'pdf') => save(format).catch(toast.fault);
}
