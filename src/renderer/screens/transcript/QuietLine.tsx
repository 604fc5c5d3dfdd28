import { checkedFigures } from '@shared/gate';
import { citedSources, type Turn } from '@shared/turn';
import { RotateCw } from 'lucide-react';
import { IconButton } from '../../kit';
import { useFormats, useTerms, useWords } from '../../words';
import { useAskAgain } from '../conversation/useAskAgain';
import { CopyMenu } from '../exports/CopyMenu';
import { Feedback } from '../learning/Feedback';
import styles from './QuietLine.module.css';
import words from './words.json';

interface Props {
  turn: Turn;
  inspected: boolean;
  onInspect(turnId: string): void;
}

/** The line under a reply: its intent, sources, gate result and time. It opens the inspector on the turn. */
export function QuietLine({ turn, inspected, onInspect }: Props) {
  const say = useWords(words);
  const term = useTerms();
  const { duration } = useFormats();
  const askAgain = useAskAgain(turn);
  const { intent, reply, ending, figures, text } = turn;
  if (!ending) return null;

  const counted = (key: 'sources' | 'figures' | 'edits' | 'warnings', items: unknown[] = []) =>
    items.length > 0 && say(key, { count: items.length });
  const warnings = reply?.gate.checks.filter(({ status }) => status === 'warn');
  const facts = [
    counted('sources', citedSources(turn)),
    counted('figures', checkedFigures(figures)),
    counted('warnings', warnings) || counted('edits', reply?.gate.edits),
    reply && say('length', { length: Math.round(reply.gate.length), budget: Math.round(reply.gate.budget) }),
    ending.timings.totalMs > 0 && duration(ending.timings.totalMs),
  ].filter((fact) => typeof fact === 'string');

  return (
    <div className={styles.line}>
      <button
        type="button"
        className={styles.summary}
        title={say('inspect')}
        aria-pressed={inspected}
        onClick={() => onInspect(turn.id)}
      >
        <b>{intent ? term(intent.type) : say('details')}</b>
        {facts.map((fact) => (
          <span key={fact}>{fact}</span>
        ))}
      </button>
      {text && (
        <div className={styles.actions}>
          <CopyMenu turn={turn} />
          <IconButton small icon={RotateCw} label={say('ask-again')} onPress={() => askAgain()} />
          <Feedback turn={turn} />
        </div>
      )}
    </div>
  );
}
