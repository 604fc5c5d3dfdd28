import type { ClientFile, Contact } from '@shared/calls/clients';
import { DEADLINE_DAYS_BACK } from '@shared/typed-day';
import type { ProfileField } from '@shared/write';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '../../desk';
import { Callout, Card, Section, TextField } from '../../kit';
import { DateField, type Day } from '../../kit/DateField';
import { useLanguage, useTerms, useWords } from '../../words';
import styles from './Clients.module.css';
import words from './words.json';

const fields: ProfileField[] = ['age', 'occupation', 'visa', 'birthDate', 'english', 'visaExpiry'];
const contactFields: (keyof Contact)[] = ['phone', 'email', 'address'];

interface Props {
  label: string;
  saved: string;
  save(value: string): Promise<unknown>;
  /** Makes it a date field. */
  date?: { daysBack?: number };
}

/** Saved on leaving the field, or on Enter. What was refused stays in it to be corrected. */
function Particular({ label, saved, save, date }: Props) {
  const [typed, setTyped] = useState<{ value: Day }>();
  const saving = useMutation({ mutationFn: save, onSuccess: () => setTyped(undefined) });
  const value = typed ? typed.value : saved;
  const commit = (given: Day) => given !== undefined && given.trim() !== saved && saving.mutate(given.trim());
  function change(value: Day): void {
    setTyped({ value });
    saving.reset();
  }

  if (date)
    return <DateField {...date} label={label} value={value} error={saving.error} onChange={change} onCommit={commit} />;
  return (
    <TextField
      label={label}
      maxLength={200}
      value={value}
      error={saving.error}
      onChange={change}
      onBlur={() => commit(value)}
      onKeyDown={(event) =>
        event.key === 'Enter' && !event.nativeEvent.isComposing ? commit(value) : event.continuePropagation()
      }
    />
  );
}

const dates: Partial<Record<ProfileField, Props['date']>> = {
  birthDate: {},
  visaExpiry: { daysBack: DEADLINE_DAYS_BACK },
};

export function Profile({ file: { client, profile, ageConflict } }: { file: ClientFile }) {
  const [say, term, language] = [useWords(words), useTerms(), useLanguage()];
  const clientId = client.id;
  const saveFact = (field: ProfileField, value: string) =>
    value
      ? call('clients.save', { clientId, write: { kind: 'fact', field, value } })
      : call('clients.clearFact', { clientId, field });
  return (
    <Section title={say('profile')} description={say('profileHelp')}>
      <Card>
        <div className={styles.facts}>
          {fields.map((field) => (
            <Particular
              key={field}
              label={term(field)}
              date={dates[field]}
              saved={profile[field] ?? ''}
              save={(value) => saveFact(field, value)}
            />
          ))}
        </div>
      </Card>
      {ageConflict && <Callout tone="warn">{ageConflict[language]}</Callout>}
    </Section>
  );
}

export function ContactDetails({ file: { client, contact } }: { file: ClientFile }) {
  const say = useWords(words);
  return (
    <Section title={say('contact')} description={say('contactHelp')}>
      <Card>
        <div className={styles.facts}>
          {contactFields.map((field) => (
            <Particular
              key={field}
              label={say(field)}
              saved={contact[field]}
              save={(value) => call('clients.update', { id: client.id, [field]: value })}
            />
          ))}
        </div>
      </Card>
    </Section>
  );
}
