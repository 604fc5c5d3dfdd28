import { X } from 'lucide-react';
import { useState } from 'react';
import { Badge, Button, Card, IconButton, Row, Section, SettingRow, TextField } from '../../kit';
import { useWords } from '../../words';
import styles from './Phrases.module.css';
import words from './words.json';

interface Props {
  own: string[];
  /** The practice's, which a client's profile cannot take away. */
  inherited: string[];
  onChange(own: string[]): void;
}

export function NeverRemove({ own, inherited, onChange }: Props) {
  const say = useWords(words);
  const [text, setText] = useState('');
  return (
    <Section title={say('never-remove')} description={say('never-remove-help')}>
      <Card>
        {inherited.map((kept) => (
          <SettingRow key={kept} title={kept}>
            <Badge>{say('from-practice')}</Badge>
          </SettingRow>
        ))}
        {own.map((kept) => (
          <SettingRow key={kept} title={kept}>
            <IconButton
              small
              icon={X}
              label={say('remove-named', { text: kept })}
              onPress={() => onChange(own.filter((other) => other !== kept))}
            />
          </SettingRow>
        ))}
        <form
          onSubmit={(event) => {
            event.preventDefault();
            onChange([...new Set([...own, text.trim()])]);
            setText('');
          }}
        >
          <Row>
            <TextField
              hideLabel
              className={styles.grow}
              label={say('words-to-keep')}
              placeholder={say('words-to-keep')}
              maxLength={2000}
              value={text}
              onChange={setText}
            />
            <Button type="submit" isDisabled={!text.trim()}>
              {say('add-confirm')}
            </Button>
          </Row>
        </form>
      </Card>
    </Section>
  );
}
