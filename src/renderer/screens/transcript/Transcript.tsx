import { ArrowDown } from 'lucide-react';
import { useCallback, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { VisuallyHidden } from 'react-aria-components';
import { Virtualizer, type VirtualizerHandle } from 'virtua';
import { IconButton } from '../../kit';
import type { ConversationRoute } from '../../navigation';
import { useWords } from '../../words';
import type { Exchange } from '../conversation/exchanges';
import { ExchangeView } from './ExchangeView';
import { PhrasePicker } from './PhrasePicker';
import styles from './Transcript.module.css';
import { useFollowing } from './useFollowing';
import words from './words.json';

const NEAR_TOP = 1200;

interface Props {
  exchanges: Exchange[];
  route: ConversationRoute;
  inspectedId?: string;
  onInspect(turnId: string): void;
  onNearTop(): void;
}

/** Only the exchanges in view are in the page, so that a long conversation costs no more than a short one. */
export function Transcript({ exchanges, route, inspectedId, onInspect, onNearTop }: Props) {
  const say = useWords(words);
  const scroller = useRef<HTMLElement>(null);
  const list = useRef<VirtualizerHandle>(null);
  const { following, follow } = useFollowing(scroller);
  const newest = exchanges.at(-1)?.at(-1);
  const askedAgain = new Set(exchanges.map(([turn]) => turn.again));

  // What the last render held: earlier turns must not move the view, and each page is asked for once.
  const shown = useRef({ newestId: newest?.id, askedBefore: '', onInspect });
  const prepending = shown.current.newestId === newest?.id;
  useLayoutEffect(() => {
    Object.assign(shown.current, { newestId: newest?.id, onInspect });
  });
  const inspect = useCallback((turnId: string) => shown.current.onInspect(turnId), []);

  function onScroll(offset: number) {
    const oldestId = exchanges[0]?.[0].id ?? '';
    if (offset > NEAR_TOP || following || shown.current.askedBefore === oldestId) return;
    shown.current.askedBefore = oldestId;
    onNearTop();
  }

  const soughtAt = exchanges.findIndex((exchange) => exchange.some(({ id }) => id === route.turnId));
  const reveal = useEffectEvent((index: number) => {
    follow(index < 0);
    if (index >= 0) list.current?.scrollToIndex(index);
  });
  const sought = soughtAt >= 0 && route;
  const revealSought = useEffectEvent(() => reveal(soughtAt));
  useEffect(() => {
    if (newest?.id) reveal(-1);
  }, [newest?.id]);
  useEffect(() => {
    if (sought) revealSought();
  }, [sought]);

  return (
    <>
      <section ref={scroller} aria-label={say('transcript')} className={styles.scroller}>
        <Virtualizer ref={list} data={exchanges} shift={prepending} onScroll={onScroll}>
          {([turn, rival]) => (
            <ExchangeView
              key={(rival ?? turn).id}
              turn={turn}
              rival={rival}
              askedAgain={askedAgain.has(turn.id)}
              isNewest={turn.id === newest?.id}
              inspectedId={[turn.id, rival?.id].includes(inspectedId) ? inspectedId : undefined}
              onInspect={inspect}
            />
          )}
        </Virtualizer>
      </section>
      {!following && (
        <IconButton
          variant="secondary"
          icon={ArrowDown}
          label={say('latest')}
          className={styles.latest}
          onPress={() => follow(true)}
        />
      )}
      <VisuallyHidden role="status">{newest?.ending ? say('finished') : ''}</VisuallyHidden>
      <PhrasePicker />
    </>
  );
}
