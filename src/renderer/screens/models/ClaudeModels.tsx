import { useState } from 'react';
import { call, useCommand, useDesk, useSettings } from '../../desk';
import { Button, FaultMessage, Loaded, Muted, Row, TextField } from '../../kit';
import { useWords } from '../../words';
import { ModelOption, Provider } from './ModelOption';
import styles from './ModelPicker.module.css';
import words from './words.json';

function KeyForm() {
  const say = useWords(words);
  const [, change] = useSettings();
  const [key, setKey] = useState('');
  const save = useCommand('models.setClaudeKey', {
    inline: true,
    async onSuccess() {
      setKey('');
      const [first] = (await call('models.claude')).models;
      if (first) change({ model: first.ref });
    },
  });
  const submit = () => key.trim() && save.mutate({ key });
  return (
    <>
      <form
        className={styles.key}
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <TextField
          hideLabel
          type="password"
          autoComplete="off"
          label={say('key')}
          placeholder={say('key')}
          value={key}
          onChange={setKey}
        />
        <Button type="submit" isDisabled={!key.trim()} isPending={save.isPending}>
          {say('use-key')}
        </Button>
      </form>
      <FaultMessage fault={save.error} onRetry={submit} />
    </>
  );
}

export function ClaudeModels() {
  const say = useWords(words);
  const [{ model }, change] = useSettings();
  const listing = useDesk('models.claude');
  const forget = useCommand('models.setClaudeKey', {
    onSuccess: () => model.startsWith('claude:') && change({ model: 'none' }),
  });
  return (
    <Provider name={say('claude')} help={say('claude-help')}>
      <Loaded query={listing}>
        {({ models, fault, key }) => (
          <>
            {models.map(({ ref, name }) => (
              <ModelOption key={ref} value={ref} name={name} />
            ))}
            {fault?.code === 'claude-not-allowed' ? (
              <Row>
                <Button onPress={() => change({ allowClaude: true })}>{say('allow-claude')}</Button>
              </Row>
            ) : (
              <FaultMessage fault={fault} onRetry={listing.refetch} />
            )}
            {(key === 'none' || fault?.code === 'bad-key') && <KeyForm />}
            {key !== 'none' && (
              <div className={styles.offer}>
                <Muted>{say(`key-${key}`)}</Muted>
                {key !== 'environment' && (
                  <Button small onPress={() => forget.mutate({ key: '' })}>
                    {say('forget-key')}
                  </Button>
                )}
              </div>
            )}
          </>
        )}
      </Loaded>
    </Provider>
  );
}
