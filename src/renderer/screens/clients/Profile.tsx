import type { ClientFile } from '@shared/calls/clients';
import { reportOf } from '@shared/fault';
import type { ProfileField } from '@shared/write';
import { useState } from 'react';
import { useCommand } from '../../desk';
import { Card, Section, TextField } from '../../kit';
import { useLanguage, useTerms, useWords } from '../../words';
import styles from './Clients.module.css';
import words from './words.json';

const fields: ProfileField[] = ['age', 'occupation', 'visa', 'birthDate', 'english', 'visaExpiry'];

/** Saved on leaving the field, or on Enter. What was refused stays in it to be corrected. */
function Fact({ clientId, field, saved }: { clientId: string; field: ProfileField; saved: string }) {
  const [say, term, language] = [useWords(words), useTerms(), useLanguage()];
  const [typed, setTyped] = useState<string>();
  const onSuccess = () => setTyped(undefined);
  const save = useCommand('clients.save', { inline: true, onSuccess });
  const clear = useCommand('clients.clearFact', { onSuccess });

  function commit(): void {
    const value = typed?.trim();
    if (value === undefined || value === saved) return;
    if (value) save.mutate({ clientId, write: { kind: 'fact', field, value } });
    else clear.mutate({ clientId, field });
  }

  return (
    <TextField
      label={term(field)}
      placeholder={field === 'birthDate' || field === 'visaExpiry' ? say('datePattern') : undefined}
      maxLength={200}
      value={typed ?? saved}
      error={save.error ? reportOf(save.error).wording[language] : undefined}
      onChange={(value) => {
        setTyped(value);
        save.reset();
      }}
      onBlur={commit}
      onKeyDown={(event) =>
        event.key === 'Enter' && !event.nativeEvent.isComposing ? commit() : event.continuePropagation()
      }
    />
  );
}

export function Profile({ file: { client, profile } }: { file: ClientFile }) {
  const say = useWords(words);
  return (
    <Section title={say('profile')} description={say('profileHelp')}>
      <Card>
        <div className={styles.facts}>
          {fields.map((field) => (
            <Fact key={field} clientId={client.id} field={field} saved={profile[field] ?? ''} />
          ))}
        </div>
      </Card>
    </Section>
  );
}
