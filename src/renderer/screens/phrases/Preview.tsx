import { type IntentType, intentTypeSchema } from '@shared/intent';
import { MAX_PREVIEW_CHARACTERS } from '@shared/phrases';
import { useState } from 'react';
import { useDesk } from '../../desk';
import { Button, Callout, Loaded, Muted, Row, Section, Select, Stack, TextArea } from '../../kit';
import { useLanguage, useTerms, useWords } from '../../words';
import styles from './Phrases.module.css';
import { Stretches } from './Stretches';
import { useSettled } from './useSettled';
import words from './words.json';

/** What the gate makes of any text, as it is typed. The screen keeps the text, so that it outlasts a change of tab. */
export function Preview({ text, onText }: { text: string; onText(text: string): void }) {
  const say = useWords(words);
  const term = useTerms();
  const language = useLanguage();
  const [intent, setIntent] = useState<IntentType>('SIMPLE_QUERY');
  const preview = useDesk('phrases.preview', { text: useSettled(text), intent }, { keepPrevious: true });
  const intents = intentTypeSchema.options.map((id) => ({ id, label: term(id) }));

  return (
    <Stack>
      <TextArea
        label={say('try-on')}
        placeholder={say('try-placeholder')}
        rows={6}
        maxLength={MAX_PREVIEW_CHARACTERS}
        value={text}
        onChange={onText}
      />
      <Row className={styles.spread}>
        <Select<IntentType>
          hideLabel
          className={styles.filter}
          label={say('intent')}
          options={intents}
          value={intent}
          onChange={setIntent}
        />
        {!text && <Button onPress={() => onText(say('example-text'))}>{say('example')}</Button>}
      </Row>
      {text && (
        <Loaded query={preview}>
          {({ gate, stretches }) => (
            <>
              <Section
                title={say('result')}
                actions={<Muted>{say('length', { length: gate.length, budget: gate.budget })}</Muted>}
              >
                <p className={styles.draft}>{gate.text}</p>
                {gate.checks.map(
                  ({ name, status, detail }) =>
                    status === 'warn' && (
                      <Callout key={name} tone="warn">
                        {detail[language]}
                      </Callout>
                    ),
                )}
              </Section>
              <Section title={say('removals')}>
                {gate.edits.length ? <Stretches stretches={stretches} /> : <Muted>{say('nothing-removed')}</Muted>}
                <Muted>{[...new Set(gate.edits.map(({ reason }) => reason[language]))].join(' · ')}</Muted>
              </Section>
            </>
          )}
        </Loaded>
      )}
    </Stack>
  );
}
