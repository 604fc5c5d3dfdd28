import { type ProviderName, providerOf, providers } from '@shared/providers';
import { call, type Output, useCommand, useDesk, useSettings } from '../../desk';
import { Badge, Button, FaultMessage, Loaded, Muted, Row, Select } from '../../kit';
import { useWords } from '../../words';
import { AddressForm } from './AddressForm';
import { LineForm } from './LineForm';
import { ModelOption, Provider } from './ModelOption';
import styles from './ModelPicker.module.css';
import words from './words.json';

interface Props {
  provider: Exclude<ProviderName, 'ollama'>;
}
type Models = Output<'models.list'>['models'];

/** A hosted service may list hundreds. */
const MOST_SHOWN = 6;

const writersIn = (models: Models) => models.filter(({ embedding }) => !embedding);

function KeyForm({ provider }: Props) {
  const say = useWords(words);
  const [, change] = useSettings();
  const save = useCommand('models.setKey', {
    inline: true,
    async onSuccess() {
      const [first] = writersIn((await call('models.list', { provider })).models);
      if (first) change({ model: first.ref });
    },
  });
  return (
    <>
      <LineForm
        secret
        label={say(`${provider}-key`)}
        action={say('use-key')}
        isPending={save.isPending}
        onSubmit={(key) => void save.mutate({ provider, key })}
      />
      <FaultMessage fault={save.error} onRetry={() => save.variables && save.mutate(save.variables)} />
    </>
  );
}

function Choices({ provider, models }: Props & { models: Models }) {
  const say = useWords(words);
  const [{ model }, change] = useSettings();
  if (models.length > MOST_SHOWN) {
    const options = models.map(({ ref, name }) => ({ id: ref, label: name }));
    const chosen = options.some(({ id }) => id === model) ? model : (options[0]?.id ?? '');
    return (
      <ModelOption value={chosen} name={say('one-of', { count: models.length })}>
        <Select
          hideLabel
          label={say(provider)}
          options={options}
          value={chosen}
          onChange={(id) => change({ model: id })}
        />
      </ModelOption>
    );
  }
  return models.map(({ ref, name, remote }) => (
    <ModelOption key={ref} value={ref} name={name}>
      {remote && providers[provider].address && <Badge tone="warn">{say('remote')}</Badge>}
    </ModelOption>
  ));
}

/** Any provider that is reached with an address, a key or both. */
export function ProviderModels({ provider }: Props) {
  const say = useWords(words);
  const [{ model }, change] = useSettings();
  const { leave, address } = providers[provider];
  const listing = useDesk('models.list', { provider });
  const forget = useCommand('models.setKey', {
    onSuccess: () => providerOf(model) === provider && change({ model: 'none' }),
  });
  return (
    <Provider name={say(provider)} help={say(`${provider}-help`)}>
      {address && <AddressForm setting={address} />}
      <Loaded query={listing}>
        {({ models, fault, key }) => (
          <>
            <Choices provider={provider} models={writersIn(models)} />
            {fault?.code === `${provider}-not-allowed` ? (
              <Row>
                <Button onPress={() => change({ [leave]: true })}>{say(`${provider}-allow`)}</Button>
              </Row>
            ) : (
              // A key that has yet to be asked for is no fault.
              !(key === 'none' && fault?.code.endsWith('bad-key')) && (
                <FaultMessage fault={fault} onRetry={listing.refetch} />
              )
            )}
            {(fault?.code.endsWith('bad-key') || (key === 'none' && (!address || models[0]?.remote))) && (
              <KeyForm provider={provider} />
            )}
            {key !== 'none' && (!address || fault || models.length > 0) && (
              <div className={styles.offer}>
                <Muted>{say(key === 'environment' ? `${provider}-key-environment` : `key-${key}`)}</Muted>
                {key !== 'environment' && (
                  <Button small onPress={() => forget.mutate({ provider, key: '' })}>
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
