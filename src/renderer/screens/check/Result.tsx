import type { CheckedDraft } from '@shared/calls/checks';
import { type Claim, countsOf } from '@shared/gate';
import { CircleCheck, CircleDashed, CircleHelp, CircleX, MessageSquareDashed } from 'lucide-react';
import { Fragment } from 'react';
import { Badge, Card, classes, EmptyState, Row } from '../../kit';
import { useWords } from '../../words';
import { Grounds, MarkedClaim } from '../reply/Claims';
import styles from './Check.module.css';
import words from './words.json';

/** The worst first. */
const LOOKS = [
  { status: 'contradicted', tone: 'danger', icon: CircleX },
  { status: 'unconfirmed', tone: 'warn', icon: CircleHelp },
  { status: 'unchecked', tone: 'neutral', icon: CircleDashed },
  { status: 'backed', tone: 'good', icon: CircleCheck },
] as const;

export function Result({ checked: { text, claims, sources } }: { checked: CheckedDraft }) {
  const say = useWords(words);
  const counts = countsOf(claims);
  const present = LOOKS.filter(({ status }) => counts[status] > 0);

  function finding(claim: Claim, { status, icon: Icon }: (typeof LOOKS)[number]) {
    return (
      <article key={claim.start} aria-label={say(status)} className={styles.finding}>
        <Icon className={classes(styles.icon, styles[status])} />
        <div>
          <p className={styles.statement}>{claim.text}</p>
          {!claim.lacksModel && <Grounds claim={claim} sources={sources} />}
        </div>
      </article>
    );
  }

  return (
    <>
      <div role="status">
        <Row>
          {present.map(({ status, tone, icon }) => (
            <Badge key={status} tone={tone} icon={icon}>
              {say(`count-${status}`, { count: counts[status] })}
            </Badge>
          ))}
        </Row>
      </div>
      <div className={styles.columns}>
        <section aria-label={say('draft')} className={styles.sheet}>
          {claims.map((claim, at) => (
            <Fragment key={claim.start}>
              {text.slice(claims[at - 1]?.end ?? 0, claim.start)}
              <MarkedClaim claim={claim} sources={sources}>
                {claim.text}
              </MarkedClaim>
            </Fragment>
          ))}
          {text.slice(claims.at(-1)?.end ?? 0)}
        </section>
        <section aria-label={say('findings')}>
          {claims.length === 0 ? (
            <EmptyState icon={MessageSquareDashed} title={say('no-statements')}>
              {say('no-statements-help')}
            </EmptyState>
          ) : (
            <Card>
              {present.flatMap((look) =>
                claims.filter(({ status }) => status === look.status).map((claim) => finding(claim, look)),
              )}
            </Card>
          )}
        </section>
      </div>
    </>
  );
}
