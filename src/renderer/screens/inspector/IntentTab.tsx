import { type Intent, type IntentType, intentTypeSchema } from '@shared/intent';
import type { Turn } from '@shared/turn';
import { ChevronDown } from 'lucide-react';
import { useCommand } from '../../desk';
import { Button, Menu, Muted, useToast } from '../../kit';
import { useFormats, useLanguage, useTerms, useWords } from '../../words';
import { useAskAgain } from '../conversation/useAskAgain';
import styles from './Inspector.module.css';
import { Facts, Part } from './parts';
import words from './words.json';

function Correction({ turn, present }: { turn: Turn; present: IntentType }) {
  const say = useWords(words);
  const term = useTerms();
  const toast = useToast();
  const askAgain = useAskAgain(turn);
  const correct = useCommand('intents.correct', {
    onSuccess(_, { type }) {
      toast.show(say('corrected'));
      void askAgain({ intent: type });
    },
  });
  const items = intentTypeSchema.options.map((type) => ({
    label: term(type),
    checked: type === present,
    isDisabled: type === present,
    onAction: () => correct.mutate({ turnId: turn.id, type }),
  }));
  const trigger = (
    <Button isDisabled={!turn.ending}>
      {say('correct')}
      <ChevronDown />
    </Button>
  );
  return <Menu trigger={trigger} items={items} />;
}

export function IntentTab({ turn, intent }: { turn: Turn; intent: Intent }) {
  const say = useWords(words);
  const term = useTerms();
  const language = useLanguage();
  const { percent, number, list } = useFormats();
  const { visa = [], occupation = [] } = intent.entities;

  return (
    <>
      <div className={styles.part}>
        <h2 className={styles.headline}>{term(intent.type)}</h2>
        <Facts
          rows={[
            [say('confidence'), percent(intent.confidence)],
            [say('budget'), number(intent.maxResponseLength)],
            [say('follow-up'), say(intent.isFollowUp ? 'yes' : 'no')],
            [say('tool-loop'), say(intent.needsTools ? 'yes' : 'no')],
            [say('visa'), list(visa)],
            [say('occupation'), list(occupation)],
            [say('tools'), list(intent.recommendedTools.map((tool) => term(tool)))],
          ]}
        />
      </div>
      <Part title={say('reasons')}>
        <ul className={styles.reasons}>
          {intent.reasons.map((reason) => (
            <li key={reason.en}>{reason[language]}</li>
          ))}
        </ul>
      </Part>
      {intent.nearest.length > 0 && (
        <Part title={say('nearest')}>
          <ul className={styles.rows}>
            {intent.nearest.map(({ text, type, similarity }) => (
              <li key={text}>
                <div>
                  <p>{text}</p>
                  <Muted>{term(type)}</Muted>
                </div>
                <Muted>{percent(similarity)}</Muted>
              </li>
            ))}
          </ul>
        </Part>
      )}
      <Correction turn={turn} present={intent.type} />
    </>
  );
}
