import { OWN_LIST, type PhraseFormat, phraseFormatSchema } from '@shared/phrases';
import { Download, Ellipsis, History, ListPlus, Trash2, Upload } from 'lucide-react';
import { useState } from 'react';
import { call } from '../../desk';
import { IconButton, Menu, useToast } from '../../kit';
import { useWords } from '../../words';
import { ImportDialog } from './ImportDialog';
import { DeleteListDialog, NewListDialog, VersionsDialog } from './ListDialogs';
import type { NamedList } from './useChoices';
import words from './words.json';

interface Props {
  list: NamedList;
  /** Shows a list, or all of them. */
  onList(id?: string): void;
}

export function ListMenu({ list, onList }: Props) {
  const say = useWords(words);
  const toast = useToast();
  const [open, setOpen] = useState<'versions' | 'new' | 'delete'>();
  const [importing, setImporting] = useState<string>();
  const { id: listId, label: name } = list;
  const close = () => setOpen(undefined);

  async function importFile() {
    const [path] = await call('desktop.chooseFiles', { extensions: [...phraseFormatSchema.options, 'tsv', 'xlsx'] });
    setImporting(path);
  }

  async function exportFile(format: PhraseFormat) {
    const path = await call('desktop.chooseSavePath', { name: `${name}.${format}`, extensions: [format] });
    if (!path) return;
    await call('phrases.exportFile', { listId, format, path });
    toast.show(say('exported', { name }));
  }

  return (
    <>
      <Menu
        trigger={<IconButton icon={Ellipsis} variant="secondary" label={say('list-actions')} />}
        items={[
          { label: say('import', { name }), icon: Upload, onAction: () => importFile().catch(toast.fault) },
          ...phraseFormatSchema.options.map((format) => ({
            label: say(`export-${format}`),
            icon: Download,
            onAction: () => exportFile(format).catch(toast.fault),
          })),
          { label: say('history'), icon: History, onAction: () => setOpen('versions') },
          { label: say('new-list'), icon: ListPlus, onAction: () => setOpen('new') },
          {
            label: say('delete-list'),
            icon: Trash2,
            danger: true,
            isDisabled: list.builtIn || listId === OWN_LIST,
            onAction: () => setOpen('delete'),
          },
        ]}
      />
      {open === 'versions' && <VersionsDialog list={list} onClose={close} />}
      {open === 'new' && <NewListDialog onMade={onList} onClose={close} />}
      {open === 'delete' && <DeleteListDialog list={list} onGone={onList} onClose={close} />}
      {importing && <ImportDialog list={list} path={importing} onClose={() => setImporting(undefined)} />}
    </>
  );
}
