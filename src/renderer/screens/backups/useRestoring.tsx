import { useState } from 'react';
import { call, useCommand } from '../../desk';
import { useToast } from '../../kit';
import { type ChosenBackup, RestoreDialog } from './RestoreDialog';

/** The ways to begin a restore, and the dialog that then asks, to be rendered by the caller. */
export function useRestoring(onRestored?: () => void) {
  const toast = useToast();
  const [chosen, setChosen] = useState<ChosenBackup>();
  const look = useCommand('backups.about', { onSuccess: (about, { path }) => setChosen({ path, ...about }) });
  const restore = (path?: string) => path && look.mutate({ path });
  return {
    restore,
    chooseFile: () => void call('desktop.chooseFiles', {}).then(([path]) => restore(path), toast.fault),
    dialog: chosen && <RestoreDialog backup={chosen} onRestored={onRestored} onClose={() => setChosen(undefined)} />,
  };
}
