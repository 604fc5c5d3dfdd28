import type { Turn } from '@shared/turn';
import { memo } from 'react';
import { Boundary } from '../../kit/Boundary';
import { Afterwords } from '../learning/Afterwords';
import { Comparison } from '../learning/Comparison';
import { Reply } from '../reply/Reply';
import { Proposals } from './Proposals';
import { Question } from './Question';
import { QuietLine } from './QuietLine';
import styles from './Transcript.module.css';

interface Props {
  turn: Turn;
  /** The other reply of a side-by-side trial. */
  rival?: Turn;
  askedAgain: boolean;
  isNewest: boolean;
  inspectedId?: string;
  onInspect(turnId: string): void;
}

export const ExchangeView = memo(function ExchangeView({
  turn,
  rival,
  askedAgain,
  isNewest,
  inspectedId,
  onInspect,
}: Props) {
  const answer = (one: Turn) => (
    <div className={styles.answer}>
      <Reply turn={one} askedAgain={askedAgain} isNewest={isNewest && !rival} />
      {one.ending && <Afterwords turn={one} askedAgain={askedAgain} />}
      <Proposals turn={one} />
    </div>
  );
  const line = (one: Turn) => <QuietLine turn={one} inspected={one.id === inspectedId} onInspect={onInspect} />;
  return (
    <article className={styles.exchange} data-turn={turn.id} aria-busy={!(rival ?? turn).ending}>
      <Question turn={turn} askedAgain={askedAgain} />
      <Boundary>
        {rival ? <Comparison turns={[turn, rival]} renderReply={answer} renderLine={line} /> : answer(turn)}
        {!rival && line(turn)}
      </Boundary>
    </article>
  );
});
