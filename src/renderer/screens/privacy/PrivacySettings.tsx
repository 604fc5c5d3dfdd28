import { leaves } from '@shared/providers';
import { Globe, ShieldCheck } from 'lucide-react';
import { useDesk, useSettings } from '../../desk';
import { Callout, Card, Loaded, Section, SettingRow, Switch } from '../../kit';
import { useFormats, useWords } from '../../words';
import { NetworkLog } from './NetworkLog';
import styles from './Privacy.module.css';
import words from './words.json';

const permissions = [...leaves, 'allowWeb', 'allowMcp'] as const;
const folders = ['data', 'cache'] as const;

function Reach() {
  const say = useWords(words);
  const { list } = useFormats();
  const destinations = useDesk('privacy.reach', { clientId: null }).data?.destinations;
  if (!destinations) return null;
  return destinations.length > 0 ? (
    <Callout tone="warn" icon={Globe}>
      {say('mayLeave', { hosts: list(destinations) })}
    </Callout>
  ) : (
    <Callout tone="good" icon={ShieldCheck}>
      {say('staysHere')}
    </Callout>
  );
}

export function PrivacySettings() {
  const say = useWords(words);
  const [settings, change] = useSettings();
  return (
    <>
      <Section title={say('title')} description={say('description')}>
        <Reach />
        <Card>
          {permissions.map((name) => (
            <SettingRow key={name} title={say(name)} description={say(`${name}Help`)}>
              <Switch
                label={say(name)}
                hideLabel
                isSelected={settings[name]}
                onChange={(on) => change({ [name]: on })}
              />
            </SettingRow>
          ))}
        </Card>
      </Section>
      <NetworkLog />
      <Section title={say('foldersTitle')} description={say('foldersDescription')}>
        <Loaded query={useDesk('privacy.folders')}>
          {(paths) => (
            <Card>
              {folders.map((name) => (
                <SettingRow key={name} title={say(name)} description={say(`${name}Help`)}>
                  <code className={styles.address}>{paths[name]}</code>
                </SettingRow>
              ))}
            </Card>
          )}
        </Loaded>
      </Section>
    </>
  );
}
