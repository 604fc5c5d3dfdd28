import { Fault } from '@shared/fault';
import { Download } from 'lucide-react';
import { type Output, useCommand, useDesk, useProgress, useSettings } from '../../desk';
import { Badge, Button, Callout, FaultMessage, Loaded, Muted, ProgressBar } from '../../kit';
import { useFormats, useLanguage, useWords } from '../../words';
import { ModelOption, Provider } from './ModelOption';
import styles from './ModelPicker.module.css';
import words from './words.json';

const OLLAMA_SITE = 'https://ollama.com/download';

function Downloads({ models, recommended, memoryBytes }: Output<'models.ollama'>) {
  const say = useWords(words);
  const { bytes } = useFormats();
  const [, change] = useSettings();
  const progress = useProgress('model-pull');
  const cancel = useCommand('models.cancelPull');
  const pull = useCommand('models.pull', {
    inline: true,
    onSuccess: (_, { name }) => change({ model: `ollama:${name}` }),
  });
  const cancelled = pull.error instanceof Fault && pull.error.code === 'pull-cancelled';

  if (progress) {
    const { done, total, label: name = '' } = progress;
    const detail = total > 0 ? say('of', { done: bytes(done), total: bytes(total) }) : undefined;
    return (
      <div className={styles.offer}>
        <ProgressBar label={say('downloading', { name })} done={done} total={total} detail={detail} />
        <Button small onPress={() => cancel.mutate()}>
          {say('cancel')}
        </Button>
      </div>
    );
  }
  return (
    <>
      {recommended.map(
        ({ name, gigabytes, fits }, rank) =>
          !models.some((model) => model.name === name) && (
            <div key={name} className={styles.offer}>
              <div>
                {name} <Muted>{bytes(gigabytes * 1e9)}</Muted>
                {rank === 0 && fits && (
                  <Badge tone="accent">{say('recommended', { memory: Math.ceil(memoryBytes / 2 ** 30) })}</Badge>
                )}
                {!fits && <Badge tone="warn">{say('too-large')}</Badge>}
              </div>
              <Button
                small
                icon={Download}
                aria-label={say('download-named', { name })}
                onPress={() => pull.mutate({ name })}
              >
                {say('download')}
              </Button>
            </div>
          ),
      )}
      {!cancelled && <FaultMessage fault={pull.error} onRetry={() => pull.variables && pull.mutate(pull.variables)} />}
    </>
  );
}

export function OllamaModels() {
  const say = useWords(words);
  const language = useLanguage();
  const { bytes } = useFormats();
  const listing = useDesk('models.ollama');
  const open = useCommand('desktop.openLink');
  const remedies = (
    <>
      <Button small onPress={() => open.mutate({ url: OLLAMA_SITE })}>
        {say('get-ollama')}
      </Button>
      <Button small isPending={listing.isFetching} onPress={() => listing.refetch()}>
        {say('look-again')}
      </Button>
    </>
  );

  return (
    <Provider name={say('ollama')} help={say('ollama-help')}>
      <Loaded query={listing}>
        {(found) => {
          if (found.fault) return <Callout actions={remedies}>{found.fault.wording[language]}</Callout>;
          const writers = found.models.filter(({ embedding }) => !embedding);
          return (
            <>
              {writers.length === 0 && <Muted>{say('no-models')}</Muted>}
              {writers.map((model) => (
                <ModelOption key={model.ref} value={model.ref} name={model.name}>
                  {model.remote ? (
                    <Badge tone="warn">{say('remote')}</Badge>
                  ) : model.bytes ? (
                    <Muted>{bytes(model.bytes)}</Muted>
                  ) : null}
                </ModelOption>
              ))}
              <Downloads {...found} />
            </>
          );
        }}
      </Loaded>
    </Provider>
  );
}
