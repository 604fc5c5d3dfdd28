import { useDesk, useSettings } from '../../desk';
import { FaultMessage, Select, SettingRow } from '../../kit';
import { useWords } from '../../words';
import words from '../models/words.json';
import styles from './Experience.module.css';

const kinds = [
  ['chat', 'perplexicaChatModel'],
  ['embedding', 'perplexicaEmbeddingModel'],
] as const;
const AUTOMATIC = 'automatic';

export function PerplexicaModels() {
  const say = useWords(words);
  const [settings, change] = useSettings();
  const enabled = settings.allowWeb && settings.outsideUrl !== '';
  const { data: offered, error, refetch } = useDesk('models.perplexica', undefined, { enabled });
  if (!enabled) return null;
  if (!offered) return <FaultMessage fault={error} onRetry={refetch} />;
  return kinds.map(([kind, setting]) => (
    <SettingRow key={kind} title={say(setting)} description={kind === 'chat' ? say('perplexica-help') : undefined}>
      <Select
        hideLabel
        className={styles.control}
        label={say(setting)}
        options={[{ id: AUTOMATIC, label: say('automatic') }, ...offered[kind]]}
        value={settings[setting] || AUTOMATIC}
        onChange={(id) => change({ [setting]: id === AUTOMATIC ? '' : id })}
      />
    </SettingRow>
  ));
}
