import type { Copy } from '@shared/calls/backups';
import { useState } from 'react';
import { Button, Dialog } from '../../kit';
import { useFormats, useWords } from '../../words';
import { useRestoring } from './useRestoring';
import words from './words.json';

/** Shown at each start for as long as the store is the empty one that was begun in place of a damaged one. */
export function DamageNotice({ latest }: { latest?: Copy }) {
  const [say, formats] = [useWords(words), useFormats()];
  const [isDismissed, setDismissed] = useState(false);
  const { restore, chooseFile, dialog } = useRestoring();
  if (isDismissed || dialog) return dialog;
  const actions = (
    <>
      <Button variant={latest ? 'secondary' : 'primary'} onPress={chooseFile}>
        {say('chooseFile')}
      </Button>
      {latest && (
        <Button variant="primary" onPress={() => restore(latest.path)}>
          {say('restoreLatest')}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={say('damagedTitle')} actions={actions} onClose={() => setDismissed(true)}>
      <p>{say('damaged')}</p>
      <p>{latest ? say('latestIs', { date: formats.dateTime(latest.madeAt) }) : say('noLatest')}</p>
    </Dialog>
  );
}
