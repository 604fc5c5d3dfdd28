import { settingsSchema } from '@shared/settings';
import { useState } from 'react';
import { useSettings } from '../../desk';
import { Button, Section, TextField } from '../../kit';
import { useWords } from '../../words';
import { ModelPicker } from '../models/ModelPicker';
import styles from './Settings.module.css';
import words from './words.json';

export function ModelSettings() {
  const say = useWords(words);
  const [{ ollamaHost }, change] = useSettings();
  const [host, setHost] = useState(ollamaHost);
  const [refused, setRefused] = useState(false);

  function save() {
    const { data } = settingsSchema.shape.ollamaHost.safeParse(host.trim());
    setRefused(!data);
    if (data) change({ ollamaHost: data });
  }

  return (
    <>
      <Section title={say('model-title')} description={say('model-help')}>
        <ModelPicker />
      </Section>
      <Section title={say('server')} description={say('server-help')}>
        <form
          className={styles.address}
          onSubmit={(event) => {
            event.preventDefault();
            save();
          }}
        >
          <TextField
            hideLabel
            label={say('address')}
            error={refused ? say('server-invalid') : undefined}
            value={host}
            onChange={setHost}
          />
          <Button type="submit" isDisabled={host.trim() === ollamaHost}>
            {say('save')}
          </Button>
        </form>
      </Section>
    </>
  );
}
