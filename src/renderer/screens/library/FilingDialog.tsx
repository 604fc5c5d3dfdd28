import type { Survey } from '@shared/calls/library';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { call, useDesk } from '../../desk';
import { Card, Checkbox, ConfirmDialog, FaultMessage, Muted, Select, SettingRow, Stack } from '../../kit';
import { useFormats, useWords } from '../../words';
import { Activity } from './Activity';
import words from './words.json';

interface Props {
  survey: Survey;
  /** The clients' files are where they belong, and the rest may now go to the practice. */
  onFiled(): void;
  onClose(): void;
}

type Folder = Survey['folders'][number];

const [NEW, PRACTICE, OUT] = ['new', 'practice', 'out'];
const NAMES_SHOWN = 5;

export function FilingDialog({ survey: { folders, held }, onFiled, onClose }: Props) {
  const [say, formats] = [useWords(words), useFormats()];
  const { data: clients = [] } = useDesk('clients.list');
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const [sharesHeld, setSharesHeld] = useState(false);
  const placeOf = ({ path, clientId }: Folder) => chosen[path] ?? clientId ?? OUT;

  async function file(folder: Folder): Promise<unknown> {
    const [place, paths] = [placeOf(folder), [folder.path]];
    if (place === OUT) return call('library.keepOut', { paths });
    if (place === PRACTICE) return call('library.import', { paths, clientId: null, share: true });
    const clientId = place === NEW ? (await call('clients.open', { name: folder.name })).id : place;
    await call('library.keepOut', { paths });
    return call('library.import', { paths, clientId });
  }
  const filing = useMutation({
    async mutationFn() {
      for (const folder of folders) await file(folder);
      if (sharesHeld)
        await call('library.import', { paths: held.map(({ path }) => path), clientId: null, share: true });
    },
    onSuccess() {
      onClose();
      onFiled();
    },
  });

  const optionsFor = ({ name, isNamed }: Folder) => [
    { id: OUT, label: say('leaveOut') },
    { id: PRACTICE, label: say('to-practice') },
    ...(isNamed ? [] : [{ id: NEW, label: say('newClient', { name }) }]),
    ...clients.map(({ id, label }) => ({ id, label })),
  ];
  return (
    <ConfirmDialog
      size="medium"
      title={say('filingTitle')}
      confirmLabel={say('add')}
      isPending={filing.isPending}
      onConfirm={() => filing.mutate()}
      onClose={() => !filing.isPending && onClose()}
    >
      <p>{say('filingAbout')}</p>
      {filing.isPending && <Activity />}
      {folders.length > 0 && (
        <Card>
          {folders.map((folder) => (
            <SettingRow key={folder.path} title={folder.name} description={say('fileCount', { count: folder.files })}>
              <Select
                hideLabel
                label={say('placeFor', { name: folder.name })}
                options={optionsFor(folder)}
                value={placeOf(folder)}
                onChange={(place) => setChosen({ ...chosen, [folder.path]: place })}
              />
            </SettingRow>
          ))}
        </Card>
      )}
      {held.length > 0 && (
        <Stack>
          <Muted>
            {say('heldFiles', {
              count: held.length,
              names:
                formats.list(held.slice(0, NAMES_SHOWN).map(({ name, client }) => `${name} (${client})`)) +
                (held.length > NAMES_SHOWN ? '…' : ''),
            })}
          </Muted>
          <Checkbox label={say('shareHeld')} isSelected={sharesHeld} onChange={setSharesHeld} />
        </Stack>
      )}
      <FaultMessage fault={filing.error} />
    </ConfirmDialog>
  );
}
