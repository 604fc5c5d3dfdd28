import { checkNameSchema } from '@shared/gate';
import { type IntentType, intentTypeSchema } from '@shared/intent';
import { BUDGET_RANGE, type Profile } from '@shared/phrases';
import { type Output, useCommand, useDesk } from '../../desk';
import { Button, Callout, Card, Loaded, NumberField, Section, SettingRow, Switch } from '../../kit';
import { useTerms, useWords } from '../../words';
import { NeverRemove } from './NeverRemove';
import styles from './Phrases.module.css';
import { useLists } from './useChoices';
import words from './words.json';

type Props = { clientId: string | null };

function ProfileFields({ clientId, profile: saved, inherited }: Props & Output<'phrases.profile'>) {
  const say = useWords(words);
  const term = useTerms();
  const lists = useLists();
  const save = useCommand('phrases.saveProfile');
  // Leaving a field by pressing a switch makes two changes at once, and the second must build on the first.
  const profile = save.isPending ? save.variables.profile : saved;
  const set = (fields: Partial<Profile>) => save.mutate({ clientId, profile: { ...profile, ...fields } });
  const checks = { ...inherited.checks, ...profile.checks };
  const followAgain = (field: 'checks' | 'lists') =>
    clientId &&
    Object.keys(profile[field]).length > 0 && (
      <Button small onPress={() => set({ [field]: {} })}>
        {say('follow-practice')}
      </Button>
    );

  function setBudget(intent: IntentType, budget: number) {
    const { [intent]: _old, ...others } = profile.budgets;
    set({ budgets: Number.isNaN(budget) ? others : { ...others, [intent]: budget } });
  }

  return (
    <>
      <Section title={say('budgets')} description={say(clientId ? 'budgets-help-client' : 'budgets-help')}>
        <Card>
          <div className={styles.toggles}>
            {intentTypeSchema.options.map((intent) => (
              <NumberField
                key={intent}
                label={term(intent)}
                placeholder={String(inherited.budgets[intent])}
                minValue={BUDGET_RANGE.min}
                maxValue={BUDGET_RANGE.max}
                step={1}
                value={profile.budgets[intent] ?? Number.NaN}
                onChange={(budget) => setBudget(intent, budget)}
              />
            ))}
          </div>
        </Card>
      </Section>
      <Section title={say('checks')} actions={followAgain('checks')}>
        <Card>
          <div className={styles.toggles}>
            {checkNameSchema.options.map((name) => (
              <Switch
                key={name}
                label={term(name)}
                isSelected={checks[name]}
                onChange={(on) => set({ checks: { ...profile.checks, [name]: on } })}
              />
            ))}
          </div>
        </Card>
        {!checks.figures && <Callout tone="warn">{say('figures-off')}</Callout>}
      </Section>
      <Section title={say('lists')} actions={followAgain('lists')}>
        <Card>
          {lists.map(({ id, label, size, version }) => (
            <SettingRow key={id} title={label} description={say('list-size', { size, version })}>
              <Switch
                hideLabel
                label={label}
                isSelected={profile.lists[id] ?? inherited.lists[id] ?? true}
                onChange={(on) => set({ lists: { ...profile.lists, [id]: on } })}
              />
            </SettingRow>
          ))}
        </Card>
      </Section>
      <NeverRemove
        own={profile.neverRemove}
        inherited={inherited.neverRemove}
        onChange={(neverRemove) => set({ neverRemove })}
      />
    </>
  );
}

/** The gate's rules for the practice, or for one client. Every change is saved as it is made. */
export function ProfileEditor({ clientId }: Props) {
  const profile = useDesk('phrases.profile', { clientId });
  return (
    <Loaded query={profile}>{(loaded) => <ProfileFields key={clientId} clientId={clientId} {...loaded} />}</Loaded>
  );
}
