import type { Check } from '@shared/gate';
import { X } from 'lucide-react';
import { useCommand, useDesk } from '../../desk';
import { Callout, IconButton } from '../../kit';
import { useLanguage, useWords } from '../../words';
import words from './words.json';

/** A warning about figures cannot be dismissed. The others stay in the line under the reply and in the inspector. */
export function Warnings({ turnId, warnings }: { turnId: string; warnings: Check[] }) {
  const say = useWords(words);
  const language = useLanguage();
  const dismissed = useDesk('learning.feedback', { turnId }).data?.dismissed ?? [];
  const dismiss = useCommand('learning.noteDismissed');
  return warnings
    .filter(({ name }) => !dismissed.includes(name))
    .map(({ name: check, detail }) => (
      <Callout
        key={check}
        tone="warn"
        actions={
          check !== 'figures' && (
            <IconButton small icon={X} label={say('dismiss')} onPress={() => dismiss.mutate({ turnId, check })} />
          )
        }
      >
        {detail[language]}
      </Callout>
    ));
}
