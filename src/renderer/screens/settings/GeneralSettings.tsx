import { useSettings } from '../../desk';
import { Card, Section, Segmented, SettingRow, Switch } from '../../kit';
import { useWords } from '../../words';
import { PracticeSettings } from '../due/PracticeSettings';
import { languages } from './languages';
import words from './words.json';

export function GeneralSettings() {
  const say = useWords(words);
  const [settings, change] = useSettings();
  const named = <Id extends keyof typeof words>(...ids: Id[]) => ids.map((id) => ({ id, label: say(id) }));

  return (
    <>
      <Section title={say('appearance')}>
        <Card>
          <SettingRow title={say('language')} description={say('language-help')}>
            <Segmented
              label={say('language')}
              options={[...named('system'), ...languages]}
              value={settings.language}
              onChange={(language) => change({ language })}
            />
          </SettingRow>
          <SettingRow title={say('theme')}>
            <Segmented
              label={say('theme')}
              options={named('system', 'light', 'dark')}
              value={settings.theme}
              onChange={(theme) => change({ theme })}
            />
          </SettingRow>
        </Card>
      </Section>
      <PracticeSettings />
      <Section title={say('answers')}>
        <Card>
          <SettingRow title={say('pack')} description={say('pack-help')}>
            <Segmented
              label={say('pack')}
              options={named('migration', 'general')}
              value={settings.pack}
              onChange={(pack) => change({ pack })}
            />
          </SettingRow>
          <SettingRow title={say('style')} description={say('style-help')}>
            <Segmented
              label={say('style')}
              options={named('direct', 'points')}
              value={settings.promptStyle}
              onChange={(promptStyle) => change({ promptStyle })}
            />
          </SettingRow>
          <SettingRow title={say('gate')} description={say('gate-help')}>
            <Switch hideLabel label={say('gate')} isSelected={settings.gate} onChange={(gate) => change({ gate })} />
          </SettingRow>
        </Card>
      </Section>
    </>
  );
}
