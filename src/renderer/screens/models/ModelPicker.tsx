import { useDesk, useSettings } from '../../desk';
import { Badge, Card, Muted } from '../../kit';
import { useWords } from '../../words';
import { ClaudeModels } from './ClaudeModels';
import { ModelOption } from './ModelOption';
import styles from './ModelPicker.module.css';
import { OllamaModels } from './OllamaModels';
import words from './words.json';

export function ModelPicker() {
  const say = useWords(words);
  const [{ model }] = useSettings();
  const [ollama, claude] = [useDesk('models.ollama').data, useDesk('models.claude').data];
  const gone =
    ollama && claude && model !== 'none' && ![...ollama.models, ...claude.models].some(({ ref }) => ref === model);
  return (
    <fieldset aria-label={say('model')} className={styles.picker}>
      <Card>
        <OllamaModels />
        <ClaudeModels />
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
      </Card>
    </fieldset>
  );
}
