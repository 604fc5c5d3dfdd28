import type { Turn } from '@shared/turn';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommand, useDesk } from '../../desk';
import { Badge, Button, FaultMessage, Muted, Row, Stack } from '../../kit';
import { useWords } from '../../words';
import { VariantSummary } from '../experiments/VariantSummary';
import styles from './learning.module.css';
import words from './words.json';

interface Props {
  turns: [Turn, Turn];
  renderReply(turn: Turn): ReactNode;
  /** The line under a reply, held back while it would give the set-up away. */
  renderLine?(turn: Turn): ReactNode;
}

/** Two replies to one question. Nothing here tells their set-ups apart until the vote. */
export function Comparison({ turns, renderReply, renderLine }: Props) {
  const say = useWords(words);
  const turnIds: [string, string] = [turns[0].id, turns[1].id];
  const { data, error, refetch } = useDesk('learning.comparison', { turnIds });
  const vote = useCommand('learning.vote');
  const state = data?.state;
  const status = state === 'voted' ? (data?.preferred ? undefined : 'votedTie') : state;
  const choice = (preferred: string | null) => ({
    isDisabled: vote.isPending,
    onPress: () => vote.mutate({ turnIds, preferred }),
  });

  if (state === 'alike') {
    return (
      <>
        {renderReply(turns[0])}
        {renderLine?.(turns[0])}
        <Muted>{say('alike')}</Muted>
      </>
    );
  }

  return (
    <section aria-label={say('comparison')}>
      <Stack>
        <div className={styles.pair}>
          {turns.map((turn, place) => {
            const revealed = data?.revealed[place];
            const isPreferred = data?.preferred === turn.id;
            return (
              <div key={turn.id} className={styles.side} data-preferred={isPreferred}>
                <Row>
                  <Muted>{say('replyNumber', { number: place + 1 })}</Muted>
                  {revealed && <Badge>{say('revealed', { arm: revealed.arm.toUpperCase() })}</Badge>}
                  {isPreferred && (
                    <Badge tone="accent" icon={Check}>
                      {say('preferred')}
                    </Badge>
                  )}
                </Row>
                {renderReply(turn)}
                {(state === 'voted' || state === 'unfit') && renderLine?.(turn)}
                <div className={styles.sideEnd}>
                  {revealed && <VariantSummary variant={revealed.variant} />}
                  {state === 'open' && <Button {...choice(turn.id)}>{say('prefer', { number: place + 1 })}</Button>}
                </div>
              </div>
            );
          })}
        </div>
        {status && (
          <Row>
            <Muted>{say(status)}</Muted>
            {state === 'open' && (
              <Button small {...choice(null)}>
                {say('tie')}
              </Button>
            )}
          </Row>
        )}
        <FaultMessage fault={error} onRetry={refetch} />
      </Stack>
    </section>
  );
}
