import { type Settings, settingsSchema } from '@shared/settings';
import { useState } from 'react';
import { useSettings } from '../../desk';
import { Button, Card, Section, Select, SettingRow, Switch, TextField } from '../../kit';
import { useNavigation } from '../../navigation';
import { useWords } from '../../words';
import styles from './Experience.module.css';
import { PerplexicaModels } from './PerplexicaModels';
import words from './words.json';

const switches = { useExperience: 'use', saveExperience: 'keep', allowWeb: 'web' } as const;
const usualAddresses = { searxng: 'http://127.0.0.1:8080', perplexica: 'http://127.0.0.1:3000' };

function SwitchRow({ setting }: { setting: keyof typeof switches }) {
  const [say, [settings, change]] = [useWords(words), useSettings()];
  const name = switches[setting];
  return (
    <SettingRow title={say(name)} description={say(`${name}Help`)}>
      <Switch hideLabel label={say(name)} isSelected={settings[setting]} onChange={(on) => change({ [setting]: on })} />
    </SettingRow>
  );
}

function AddressRow({ engine }: { engine: keyof typeof usualAddresses }) {
  const [say, [settings, change]] = [useWords(words), useSettings()];
  const [typed, setTyped] = useState(settings.outsideUrl);
  const [refused, setRefused] = useState(false);
  function commit(): void {
    const { success, data } = settingsSchema.shape.outsideUrl.safeParse(typed.trim());
    setRefused(!success);
    if (success) change({ outsideUrl: data });
  }
  return (
    <SettingRow title={say('address')} description={say(`${engine}Help`)}>
      <TextField
        hideLabel
        className={styles.control}
        label={say('address')}
        placeholder={say('example', { address: usualAddresses[engine] })}
        error={refused ? say('badAddress') : undefined}
        value={typed}
        onChange={setTyped}
        onBlur={commit}
      />
    </SettingRow>
  );
}

export function ExperienceSettings() {
  const [say, { go }, [{ outsideEngine }, change]] = [useWords(words), useNavigation(), useSettings()];
  const engines: { id: Settings['outsideEngine']; label: string }[] = [
    { id: 'none', label: say('noEngine') },
    { id: 'llm', label: say('llm') },
    { id: 'searxng', label: 'SearXNG' },
    { id: 'perplexica', label: 'Perplexica (Vane)' },
  ];
  const onWeb = outsideEngine === 'searxng' || outsideEngine === 'perplexica';
  return (
    <>
      <Section
        title={say('title')}
        description={say('description')}
        actions={
          <Button small onPress={() => go({ screen: 'experience' })}>
            {say('open')}
          </Button>
        }
      >
        <Card>
          <SwitchRow setting="useExperience" />
          <SwitchRow setting="saveExperience" />
        </Card>
      </Section>
      <Section title={say('outside')} description={say('outsideHelp')}>
        <Card>
          <SettingRow title={say('engine')} description={outsideEngine === 'llm' ? say('llmHelp') : undefined}>
            <Select
              hideLabel
              className={styles.control}
              label={say('engine')}
              options={engines}
              value={outsideEngine}
              onChange={(outsideEngine) => change({ outsideEngine })}
            />
          </SettingRow>
          {onWeb && <AddressRow engine={outsideEngine} />}
          {onWeb && <SwitchRow setting="allowWeb" />}
          {outsideEngine === 'perplexica' && <PerplexicaModels />}
        </Card>
      </Section>
    </>
  );
}
