import type { PhraseRule } from '@shared/phrases';
import { Lightbulb, X } from 'lucide-react';
import { useCommand, useDesk } from '../../desk';
import { Button, Card, EmptyState, IconButton, Loaded, Muted, SettingRow, Stack } from '../../kit';
import { useWords } from '../../words';
import words from './words.json';

export function Suggestions({ onReview }: { onReview(rule: PhraseRule): void }) {
  const say = useWords(words);
  const suggestions = useDesk('phrases.suggestions');
  const dismiss = useCommand('phrases.dismissSuggestion');

  return (
    <Loaded query={suggestions}>
      {(found) =>
        found.length ? (
          <Stack>
            <Muted>{say('suggestions-help')}</Muted>
            <Card>
              {found.map(({ rule, rule: { text, place }, drafts }) => (
                <SettingRow key={text} title={text} description={say('seen-in', { place: say(place), drafts })}>
                  <Button small onPress={() => onReview(rule)}>
                    {say('review')}
                  </Button>
                  <IconButton
                    small
                    icon={X}
                    label={say('dismiss-named', { text })}
                    onPress={() => dismiss.mutate({ text })}
                  />
                </SettingRow>
              ))}
            </Card>
          </Stack>
        ) : (
          <EmptyState icon={Lightbulb} title={say('no-suggestions')}>
            {say('suggestions-help')}
          </EmptyState>
        )
      }
    </Loaded>
  );
}
