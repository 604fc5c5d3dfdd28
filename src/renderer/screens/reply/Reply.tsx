import { citedSources } from '@shared/turn';
import { Quote, SearchX } from 'lucide-react';
import { Badge, ProgressBar } from '../../kit';
import { useWords } from '../../words';
import { ClaimFindings } from './Claims';
import { Ending, type ReplyProps } from './Ending';
import styles from './Reply.module.css';
import { ReplyText } from './ReplyText';
import { SourceList } from './Sources';
import { Trimmed } from './Trimmed';
import { Warnings } from './Warnings';
import words from './words.json';

/** A reply with all that a reader must know to rely on it, and nothing that tells which set-up wrote it. */
export function Reply({ turn, askedAgain, isNewest }: ReplyProps) {
  const say = useWords(words);
  const { text, figures, sources, reply, ending, progress, working = 'intent' } = turn;
  const warnings = reply?.gate.checks.filter(({ name, status }) => status === 'warn' && name !== 'claims') ?? [];
  // While a second try is written, the text may no longer be the one that was checked.
  const claims = reply && text.startsWith(reply.gate.text) ? reply.gate.claims : undefined;
  return (
    <div className={styles.reply}>
      {reply?.voice === 'quotation' && <Badge icon={Quote}>{say(reply.closest ? 'closest' : 'quotation')}</Badge>}
      {ending?.outcome === 'not-found' && <Badge icon={SearchX}>{say('not-found')}</Badge>}
      {text && <ReplyText text={text} figures={figures} sources={sources} claims={claims} />}
      {!ending && !progress && <p className={styles.working}>{say(`working-${working}`)}</p>}
      {progress && (
        <ProgressBar
          label={say('reading', progress)}
          done={progress.part - 1}
          total={progress.total}
          detail={say('part', progress)}
        />
      )}
      {claims && <ClaimFindings claims={claims} sources={sources} />}
      {warnings.length > 0 && <Warnings turnId={turn.id} warnings={warnings} />}
      <Ending turn={turn} askedAgain={askedAgain} isNewest={isNewest} />
      {ending && reply && <Trimmed turnId={turn.id} reply={reply} />}
      {ending && <SourceList sources={citedSources(turn)} />}
    </div>
  );
}
