import type { ComponentType } from 'react';
import { Screen, Tabs } from '../../kit';
import { type SettingsSection, useNavigation } from '../../navigation';
import { useWords } from '../../words';
import { BackupSettings } from '../backups/BackupSettings';
import { ExperienceSettings } from '../experience/ExperienceSettings';
import { HealthSettings } from '../health/HealthSettings';
import { CorrectionSettings } from '../intents/CorrectionSettings';
import { LearningSettings } from '../learning/LearningSettings';
import { EmbedderSettings } from '../library/EmbedderSettings';
import { PrivacySettings } from '../privacy/PrivacySettings';
import { GeneralSettings } from './GeneralSettings';
import { ModelSettings } from './ModelSettings';
import words from './words.json';

const sections: [SettingsSection, ComponentType][] = [
  ['general', GeneralSettings],
  ['model', ModelSettings],
  ['search', EmbedderSettings],
  [
    'learning',
    () => (
      <>
        <LearningSettings />
        <CorrectionSettings />
      </>
    ),
  ],
  ['experience', ExperienceSettings],
  ['privacy', PrivacySettings],
  ['backups', BackupSettings],
  ['health', HealthSettings],
];

export function SettingsScreen({ section = 'general' }: { section?: SettingsSection }) {
  const say = useWords(words);
  const { go } = useNavigation();
  return (
    <Screen title={say('settings')}>
      <Tabs
        label={say('settings')}
        tabs={sections.map(([id, Content]) => ({ id, label: say(id), content: <Content /> }))}
        value={section}
        onChange={(section) => go({ screen: 'settings', section })}
      />
    </Screen>
  );
}
