import { providerOf } from '@shared/providers';
import { useDesk, useSettings } from '../../desk';
import { Card, Section, Select, SettingRow } from '../../kit';
import { useLanguage, useWords } from '../../words';
import { AddressForm } from '../models/AddressForm';
import { ModelPicker } from '../models/ModelPicker';
import words from './words.json';

const CONTEXT_SIZES = [0, 4096, 8192, 16_384, 32_768, 65_536, 131_072];

function ContextRow() {
  const say = useWords(words);
  const language = useLanguage();
  const [{ contextTokens, model }, change] = useSettings();
  const tokens = useDesk('models.context').data;
  const options = [...new Set([...CONTEXT_SIZES, contextTokens])].map((size) => ({
    id: String(size),
    label: size ? size.toLocaleString(language) : say('automatic'),
  }));
  const inUse = tokens && providerOf(model) !== 'claude' ? say('context-in-use', { tokens }) : '';
  return (
    <SettingRow title={say('context')} description={`${say('context-help')} ${inUse}`}>
      <Select
        hideLabel
        label={say('context')}
        options={options}
        value={String(contextTokens)}
        onChange={(size) => change({ contextTokens: Number(size) })}
      />
    </SettingRow>
  );
}

export function ModelSettings() {
  const say = useWords(words);
  return (
    <>
      <Section title={say('model-title')} description={say('model-help')}>
        <ModelPicker />
      </Section>
      <Section title={say('advanced')}>
        <Card>
          <ContextRow />
          <SettingRow title={say('server')} description={say('server-help')}>
            <AddressForm setting="ollamaHost" />
          </SettingRow>
        </Card>
      </Section>
    </>
  );
}
