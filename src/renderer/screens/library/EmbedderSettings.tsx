import type { LibraryStatus } from '@shared/calls/library';
import { settingsSchema } from '@shared/settings';
import { useState } from 'react';
import { call, useCommand, useDesk, useSettings } from '../../desk';
import { Button, Card, FaultMessage, Loaded, Section, Select, SettingRow, TextField, useToast } from '../../kit';
import { useWords } from '../../words';
import { Activity } from './Activity';
import { useSetUp } from './useSetUp';
import words from './words.json';

function Mirror() {
  const say = useWords(words);
  const [{ modelMirror }, change] = useSettings();
  const [typed, setTyped] = useState<string>();
  const [isInvalid, setInvalid] = useState(false);
  function save(): void {
    const { success, data } = settingsSchema.shape.modelMirror.safeParse((typed ?? modelMirror).trim());
    setInvalid(!success);
    if (success && data !== modelMirror) change({ modelMirror: data });
  }
  return (
    <SettingRow title={say('mirror')} description={say('mirrorAbout')}>
      <TextField
        hideLabel
        label={say('mirror')}
        placeholder="https://"
        error={isInvalid ? say('mirrorInvalid') : undefined}
        value={typed ?? modelMirror}
        onChange={setTyped}
        onBlur={save}
        onKeyDown={({ key }) => key === 'Enter' && save()}
      />
    </SettingRow>
  );
}

function Choice({ embedder: { name, fault } }: Pick<LibraryStatus, 'embedder'>) {
  const say = useWords(words);
  const toast = useToast();
  const [{ embedder }, change] = useSettings();
  const ollama = useDesk('models.ollama').data?.models ?? [];
  const setUp = useSetUp();
  const refs = new Set([
    'built-in',
    embedder,
    ...ollama.filter((model) => model.embedding && !model.remote).map(({ ref }) => ref),
  ]);
  const options = [...refs].map((id) => ({
    id,
    label: id === 'built-in' ? say('builtIn') : id.replace('ollama:', 'Ollama · '),
  }));
  const isMissing = fault?.code === 'embedder-missing';
  const takeFromFolder = () => call('desktop.chooseFolder').then((from) => from && setUp.start({ from }), toast.fault);

  return (
    <Section title={say('meaning')} description={say('meaningAbout')}>
      <Card>
        <SettingRow title={say('embedder')} description={say('embedderAbout')}>
          <Select
            hideLabel
            label={say('embedder')}
            options={options}
            value={embedder}
            onChange={(id) => change({ embedder: id })}
          />
        </SettingRow>
        {embedder === 'built-in' && (
          <>
            <SettingRow title={say('builtInModel')} description={isMissing ? say('notInstalled') : name}>
              <Button isDisabled={setUp.isBusy} onPress={takeFromFolder}>
                {say('fromFolder')}
              </Button>
              <Button
                variant={isMissing ? 'primary' : 'secondary'}
                isDisabled={setUp.isBusy}
                onPress={() => setUp.start({ force: !isMissing })}
              >
                {say(isMissing ? 'download' : 'downloadAgain')}
              </Button>
            </SettingRow>
            <Mirror />
          </>
        )}
      </Card>
      {setUp.report}
      {!isMissing && <FaultMessage fault={fault} />}
      <Activity />
    </Section>
  );
}

export function EmbedderSettings() {
  const say = useWords(words);
  const toast = useToast();
  const status = useDesk('library.status');
  const rebuild = useCommand('library.rebuildIndex', { onSuccess: () => toast.show(say('rebuilt')) });
  return (
    <Loaded query={status}>
      {({ embedder, documents, passages }) => (
        <>
          <Choice embedder={embedder} />
          <Card>
            <SettingRow title={say('index')} description={say('indexAbout', { documents, passages })}>
              <Button isPending={rebuild.isPending} onPress={() => rebuild.mutate()}>
                {say('rebuild')}
              </Button>
            </SettingRow>
          </Card>
        </>
      )}
    </Loaded>
  );
}
