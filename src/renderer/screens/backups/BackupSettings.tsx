import type { Copy } from '@shared/calls/backups';
import { useState } from 'react';
import { useCommand, useDesk, useSettings } from '../../desk';
import { Button, Card, type Column, Loaded, Muted, Section, SettingRow, Switch, Table } from '../../kit';
import { useFormats, useWords } from '../../words';
import { BackupDialog } from './BackupDialog';
import { useRestoring } from './useRestoring';
import words from './words.json';

function AutomaticBackups({ onRestore }: { onRestore(path: string): void }) {
  const say = useWords(words);
  const formats = useFormats();
  const [{ dailyBackups }, change] = useSettings();
  const writeDaily = useCommand('backups.writeDaily');
  const columns: Column<Copy>[] = [
    { title: say('when'), cell: ({ madeAt }) => formats.dateTime(madeAt) },
    { title: say('kind'), cell: ({ kind }) => say(kind) },
    { title: say('size'), align: 'end', cell: ({ bytes }) => formats.bytes(bytes) },
    {
      title: say('restore'),
      hideTitle: true,
      align: 'end',
      cell: ({ path, madeAt }) => (
        <Button small aria-label={say('restoreOf', { date: formats.dateTime(madeAt) })} onPress={() => onRestore(path)}>
          {say('restoreThis')}
        </Button>
      ),
    },
  ];
  const now = (
    <Button isPending={writeDaily.isPending} onPress={() => writeDaily.mutate()}>
      {say('makeNow')}
    </Button>
  );

  return (
    <Section title={say('automaticTitle')} description={say('automaticDescription')} actions={now}>
      <Card>
        <SettingRow title={say('everyDay')} description={say('everyDayHelp')}>
          <Switch
            label={say('everyDay')}
            hideLabel
            isSelected={dailyBackups}
            onChange={(on) => change({ dailyBackups: on })}
          />
        </SettingRow>
      </Card>
      <Loaded query={useDesk('backups.copies')}>
        {(copies) =>
          copies.length > 0 ? (
            <Table label={say('automaticTitle')} columns={columns} rows={copies} rowKey={({ path }) => path} />
          ) : (
            <Muted>{say('noneYet')}</Muted>
          )
        }
      </Loaded>
    </Section>
  );
}

export function BackupSettings() {
  const say = useWords(words);
  const [isBackingUp, setBackingUp] = useState(false);
  const { restore, chooseFile, dialog } = useRestoring();

  return (
    <>
      <Section title={say('title')} description={say('description')}>
        <Card>
          <SettingRow title={say('toFile')} description={say('toFileHelp')}>
            <Button variant="primary" onPress={() => setBackingUp(true)}>
              {say('backUp')}
            </Button>
          </SettingRow>
          <SettingRow title={say('fromFile')} description={say('fromFileHelp')}>
            <Button onPress={chooseFile}>{say('chooseFile')}</Button>
          </SettingRow>
        </Card>
      </Section>
      <AutomaticBackups onRestore={restore} />
      {isBackingUp && <BackupDialog onClose={() => setBackingUp(false)} />}
      {dialog}
    </>
  );
}
