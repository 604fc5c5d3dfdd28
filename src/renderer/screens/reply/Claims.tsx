import { withoutMarks } from '@shared/citations';
import type { Claim } from '@shared/gate';
import type { Source } from '@shared/turn';
import { CircleDashed } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Tooltip, TooltipTrigger } from 'react-aria-components';
import { Button, Callout, classes, Disclosure, Muted } from '../../kit';
import { useNavigation } from '../../navigation';
import { useFormats, useLanguage, useWords } from '../../words';
import cards from './Card.module.css';
import styles from './Claims.module.css';
import { useSourceName } from './Sources';
import words from './words.json';

interface Sourced {
  claim: Claim;
  sources: Source[];
}

const HOVER_MS = 350;

/** The source's words, with the condition that a statement left out picked out. */
function Quote({ claim: { quote, missing } }: Pick<Sourced, 'claim'>) {
  if (!quote) return null;
  const [before, ...after] = missing ? quote.split(missing) : [quote];
  return (
    <blockquote className={styles.quote}>
      {before}
      {after.length > 0 && <mark>{missing}</mark>}
      {after.join(missing)}
    </blockquote>
  );
}

/** Why a statement stands as it does: the reason, the source's words, and where and when they were written. */
export function Grounds({ claim, sources, isLive = true }: Sourced & { isLive?: boolean }) {
  const say = useWords(words);
  const language = useLanguage();
  const formats = useFormats();
  const nameOf = useSourceName();
  const { openSource } = useNavigation();
  const { status, reason, quote, missing, effectiveFrom, by } = claim;
  const source = sources.find(({ number }) => number === claim.source);
  const remarks = [
    reason?.[language],
    by === 'chat-model' && say('by-chat-model'),
    status === 'unconfirmed' && quote && !missing && say('closest-words'),
  ].filter(Boolean);
  const date = effectiveFrom && say('in-force-from', { date: formats.date(effectiveFrom) });
  const where = source && [nameOf(source), source.location, date].filter(Boolean).join(' · ');
  return (
    <div className={styles.grounds}>
      {remarks.length > 0 && <p>{remarks.join(' ')}</p>}
      <Quote claim={claim} />
      {source && isLive ? (
        <button
          type="button"
          className={styles.where}
          onClick={() => openSource({ ...source, quote: quote?.split(' … ')[0] ?? source.quote })}
        >
          {where}
        </button>
      ) : (
        where && <span className={styles.where}>{where}</span>
      )}
    </div>
  );
}

/** A statement in its text: quiet if backed, loud if contradicted, soft if unconfirmed. Pointing at it shows why. */
export function MarkedClaim({ children, ...sourced }: Sourced & { children: ReactNode }) {
  const say = useWords(words);
  const ref = useRef<HTMLSpanElement>(null);
  const [pointed, setPointed] = useState(false);
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOpen(pointed), pointed ? HOVER_MS : 0);
    return () => clearTimeout(timer);
  }, [pointed]);
  const { status } = sourced.claim;
  if (status === 'unchecked') return children;
  return (
    <>
      <span
        ref={ref}
        className={classes(styles.claim, styles[status])}
        data-claim={status}
        // A citation within it has a card of its own.
        onPointerOver={({ target }) => setPointed(!(target instanceof Element && target.closest('button')))}
        onPointerLeave={() => setPointed(false)}
        onPointerDown={() => setPointed(false)}
      >
        {children}
      </span>
      {isOpen && (
        <TooltipTrigger isOpen onOpenChange={setOpen}>
          <Tooltip triggerRef={ref} className={cards.card} offset={6} placement="bottom start">
            <strong className={styles[`${status}Title`]}>{say(`claim-${status}`)}</strong>
            <Grounds {...sourced} isLive={false} />
          </Tooltip>
        </TooltipTrigger>
      )}
    </>
  );
}

/** What the check found, under the reply. A contradiction and a lost condition cannot be folded away or dismissed. */
export function ClaimFindings({ claims, sources }: { claims: Claim[]; sources: Source[] }) {
  const say = useWords(words);
  const { go } = useNavigation();
  const loud = claims.filter(({ status, missing }) => status === 'contradicted' || missing);
  const soft = claims.filter(({ status, missing }) => status === 'unconfirmed' && !missing);
  const unread = claims.filter(({ lacksModel }) => lacksModel);
  const finding = (claim: Claim) => (
    <div key={claim.start} className={styles.finding}>
      <q>{plainly(claim.text)}</q>
      <Grounds claim={claim} sources={sources} />
    </div>
  );
  return (
    <>
      {loud.map((claim) => (
        <Callout key={claim.start} tone={claim.missing ? 'warn' : 'danger'}>
          <strong>{say(claim.missing ? 'claim-incomplete' : 'claim-contradicted')}</strong>
          {finding(claim)}
        </Callout>
      ))}
      {soft.length > 0 && (
        <Disclosure title={say('claims-unconfirmed', { count: soft.length })}>
          <div className={styles.findings}>
            {soft.map(finding)}
            <Muted>{say('sometimes-wrong')}</Muted>
          </div>
        </Disclosure>
      )}
      {unread.length > 0 && (
        <p className={styles.unread}>
          <CircleDashed />
          {say('claims-unchecked', { count: unread.length })}
          <Button variant="link" onPress={() => go({ screen: 'check' })}>
            {say('set-up-checking')}
          </Button>
        </p>
      )}
    </>
  );
}

const plainly = (text: string) => withoutMarks(text).replaceAll('**', '');
