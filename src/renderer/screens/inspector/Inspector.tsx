import type { Turn } from '@shared/turn';
import { ScanSearch, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState, IconButton, Muted, Tabs } from '../../kit';
import { useRemembered } from '../../kit/useRemembered';
import { useWords } from '../../words';
import { GateTab } from './GateTab';
import styles from './Inspector.module.css';
import { IntentTab } from './IntentTab';
import { TraceTab } from './TraceTab';
import words from './words.json';

export function Inspector({ turn, onClose }: { turn?: Turn; onClose(): void }) {
  const say = useWords(words);
  const [tab, setTab] = useRemembered('inspector-tab', 'intent');

  function panel(id: 'intent' | 'trace' | 'gate', content: ReactNode) {
    const shown = turn ? (
      <div key={turn.id} className={styles.content}>
        <p className={styles.subject}>{turn.question}</p>
        {content ?? <Muted>{say(turn.ending ? 'not-reached' : 'not-yet')}</Muted>}
      </div>
    ) : (
      <EmptyState icon={ScanSearch} title={say('nothing')}>
        {say('nothing-help')}
      </EmptyState>
    );
    return { id, label: say(id), content: shown };
  }

  const tabs = [
    panel('intent', turn?.intent && <IntentTab turn={turn} intent={turn.intent} />),
    panel('trace', turn && <TraceTab turn={turn} />),
    panel('gate', turn?.reply && <GateTab turn={turn} reply={turn.reply} />),
  ];
  return (
    <aside aria-label={say('inspector')} className={styles.inspector}>
      <Tabs<string> label={say('inspector')} tabs={tabs} value={tab} onChange={setTab} className={styles.tabs} />
      <IconButton icon={X} label={say('close')} className={styles.close} onPress={onClose} />
    </aside>
  );
}
