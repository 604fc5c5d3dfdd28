import { settingsSchema } from '@shared/settings';
import { useSettings } from '../../desk';
import { useWords } from '../../words';
import { LineForm } from './LineForm';
import words from './words.json';

const examples = { ollamaHost: 'http://127.0.0.1:11434', openaiUrl: 'http://127.0.0.1:1234/v1' };

export function AddressForm({ setting }: { setting: keyof typeof examples }) {
  const say = useWords(words);
  const [settings, change] = useSettings();
  const example = { address: examples[setting] };

  function save(typed: string): string | undefined {
    const { success, data } = settingsSchema.shape[setting].safeParse(typed);
    if (success) change({ [setting]: data });
    return success ? undefined : say('bad-address', example);
  }

  return (
    <LineForm
      key={settings[setting]}
      label={say(setting)}
      placeholder={say('address-like', example)}
      action={say('save')}
      saved={settings[setting]}
      onSubmit={save}
    />
  );
}
