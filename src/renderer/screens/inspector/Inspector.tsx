import type { Turn } from '@shared/turn';
import { EyeOff, ScanSearch, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState, IconButton, Muted, Tabs } from '../../kit';
import { useRemembered } from '../../kit/useRemembered';
import { useWords } from '../../words';
import { GateTab } from './GateTab';
import styles from './Inspector.module.css';
import { IntentTab } from './IntentTab';
import { useBlind } from './parts';
import { TraceTab } from './TraceTab';
import words from './words.json';

interface Props {
  turn?: Turn;
  /** Those of its conversation, to compare it with. */
  turns: Turn[];
  onClose(): void;
}

export function Inspector({ turn, turns, onClose }: Props) {
  const say = useWords(words);
  const [tab, setTab] = useRemembered('inspector-tab', 'trace');
  const isBlind = useBlind(turn);

  function contentOf(content: ReactNode) {
    if (!turn || isBlind)
      return (
        <EmptyState icon={turn ? EyeOff : ScanSearch} title={say(turn ? 'blind' : 'nothing')}>
          {say(turn ? 'blind-help' : 'nothing-help')}
        </EmptyState>
      );
    return (
      <div key={turn.id} className={styles.content}>
        <p className={styles.subject}>{turn.question}</p>
        {content ?? <Muted>{say(turn.ending ? 'not-reached' : 'not-yet')}</Muted>}
      </div>
    );
  }

  const panel = (id: 'intent' | 'trace' | 'gate', content: ReactNode) => ({
    id,
    label: say(id),
    content: contentOf(content),
  });
  const tabs = [
    panel('intent', turn?.intent && <IntentTab turn={turn} intent={turn.intent} />),
    panel('trace', turn && <TraceTab turn={turn} turns={turns} onGate={() => setTab('gate')} />),
    panel('gate', turn?.reply && <GateTab turn={turn} reply={turn.reply} />),
  ];
  return (
    <aside aria-label={say('inspector')} className={styles.inspector}>
      <Tabs<string> label={say('inspector')} tabs={tabs} value={tab} onChange={setTab} className={styles.tabs} />
      <IconButton icon={X} label={say('close')} className={styles.close} onPress={onClose} />
    </aside>
  );
}
