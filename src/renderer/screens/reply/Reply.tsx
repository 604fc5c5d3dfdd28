import { citedSources, type Turn } from '@shared/turn';
import { Quote, SearchX } from 'lucide-react';
import { Badge } from '../../kit';
import { useWords } from '../../words';
import { ClaimFindings } from './Claims';
import { Ending } from './Ending';
import styles from './Reply.module.css';
import { ReplyText } from './ReplyText';
import { SourceList } from './Sources';
import { Trimmed } from './Trimmed';
import { Warnings } from './Warnings';
import words from './words.json';

/** A reply with all that a reader must know to rely on it, and nothing that tells which set-up wrote it. */
export function Reply({ turn, askedAgain }: { turn: Turn; askedAgain?: boolean }) {
  const say = useWords(words);
  const { text, figures, sources, reply, ending, working = 'intent' } = turn;
  const warnings = reply?.gate.checks.filter(({ name, status }) => status === 'warn' && name !== 'claims') ?? [];
  // While a second try is written, the text may no longer be the one that was checked.
  const claims = reply && text.startsWith(reply.gate.text) ? reply.gate.claims : undefined;
  return (
    <div className={styles.reply}>
      {reply?.voice === 'quotation' && <Badge icon={Quote}>{say('quotation')}</Badge>}
      {ending?.outcome === 'not-found' && <Badge icon={SearchX}>{say('not-found')}</Badge>}
      {text && <ReplyText text={text} figures={figures} sources={sources} claims={claims} />}
      {!ending && <p className={styles.working}>{say(`working-${working}`)}</p>}
      {claims && <ClaimFindings claims={claims} sources={sources} />}
      {warnings.length > 0 && <Warnings turnId={turn.id} warnings={warnings} />}
      <Ending turn={turn} askedAgain={askedAgain} />
      {ending && reply && <Trimmed turnId={turn.id} reply={reply} />}
      {ending && <SourceList sources={citedSources(turn)} />}
    </div>
  );
}
