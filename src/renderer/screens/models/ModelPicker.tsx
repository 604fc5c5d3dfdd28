import { providerNames } from '@shared/providers';
import { useSettings } from '../../desk';
import { Badge, Card, Muted } from '../../kit';
import { useWords } from '../../words';
import { ModelOption } from './ModelOption';
import styles from './ModelPicker.module.css';
import { OllamaModels } from './OllamaModels';
import { ProviderModels } from './ProviderModels';
import { SpeedTrial } from './SpeedTrial';
import { useIsGone } from './useIsGone';
import words from './words.json';

export function ModelPicker() {
  const say = useWords(words);
  const [{ model }] = useSettings();
  const gone = useIsGone(model);
  return (
    <fieldset aria-label={say('model')} className={styles.picker}>
      <Card>
        {providerNames.map((name) =>
          name === 'ollama' ? <OllamaModels key={name} /> : <ProviderModels key={name} provider={name} />,
        )}
        <div className={styles.provider}>
          {gone && (
            <ModelOption value={model} name={model}>
              <Badge tone="warn">{say('unavailable')}</Badge>
            </ModelOption>
          )}
          <ModelOption value="none" name={say('none')}>
            <Muted>{say('none-help')}</Muted>
          </ModelOption>
        </div>
        {model !== 'none' && !gone && <SpeedTrial key={model} />}
      </Card>
    </fieldset>
  );
}
