import type { Turn } from '@shared/turn';
import { PenLine } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useDesk } from '../../desk';
import { Button, Disclosure } from '../../kit';
import { useWords } from '../../words';
import { CorrectionDialog } from '../learning/CorrectionDialog';
import styles from './Inspector.module.css';
import words from './words.json';

export function Part({ title, action, children }: { title: string; action?: ReactNode; children: ReactNode }) {
  return (
    <section aria-label={title} className={styles.part}>
      <div className={styles.title}>
        <h3>{title}</h3>
        {action}
      </div>
      {children}
    </section>
  );
}

/** What is inside is not drawn until it is first opened. */
export function Folded({ title, children }: { title: ReactNode; children: ReactNode }) {
  const [opened, setOpened] = useState(false);
  return (
    <Disclosure title={title} onOpen={() => setOpened(true)}>
      {opened && children}
    </Disclosure>
  );
}

/** Names and values. A row with no value is left out. */
export function Facts({ rows }: { rows: [name: string, value: ReactNode][] }) {
  return (
    <dl className={styles.facts}>
      {rows.map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function CorrectButton({ turn }: { turn: Turn }) {
  const say = useWords(words);
  const [open, setOpen] = useState(false);
  const { data: given } = useDesk('learning.feedback', { turnId: turn.id }, { enabled: open });
  return (
    <>
      <Button small icon={PenLine} isDisabled={!turn.ending} onPress={() => setOpen(true)}>
        {say('write-correction')}
      </Button>
      {open && given && <CorrectionDialog turnId={turn.id} given={given} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A reply in a trial counts as blind until the desk has said that it is not. */
export function useBlind(turn?: Turn): boolean {
  const enabled = turn?.trial !== undefined;
  const { data } = useDesk('learning.isBlind', { turnId: turn?.id ?? '' }, { enabled });
  return enabled && data !== false;
}

/** A text's first words, on one line. */
export function brief(text: string, limit = 60): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length > limit ? `${line.slice(0, limit).trimEnd()}…` : line;
}
