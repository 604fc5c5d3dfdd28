import type { Finding } from '@shared/account';
import { withoutMarks } from '@shared/citations';
import type { Turn } from '@shared/turn';
import { useFormats, useLanguage, useWords } from '../../words';
import { HitCard, SourceCard } from './Passage';
import { brief } from './parts';
import styles from './Trace.module.css';
import words from './words.json';

function useSentence(finding: Finding): string {
  const say = useWords(words);
  const language = useLanguage();
  const { date } = useFormats();
  switch (finding.kind) {
    case 'figure-left-out': {
      const { figure, hit } = finding;
      const from = hit.effectiveFrom ? date(hit.effectiveFrom) : 'none';
      return say(hit.standing === 'superseded' ? 'figure-outdated' : finding.kind, {
        figure,
        document: hit.document,
        from,
      });
    }
    case 'figure-unsourced':
      return say(finding.kind, { figure: finding.figure });
    case 'misread': {
      const { text, status, reason } = finding.claim;
      const said = say(`misread-${status === 'contradicted' ? status : 'unconfirmed'}`, {
        text: brief(withoutMarks(text), 160),
        source: finding.source.number,
      });
      return `${said} ${reason?.[language] ?? ''}`;
    }
    case 'best-superseded':
      return say(finding.kind, { document: finding.hit.document });
    default:
      return say(finding.kind, { document: finding.source.document, source: finding.source.number });
  }
}

/** A likely cause in one sentence, over the passages that show it. */
export function FindingCard({ turn, finding }: { turn: Turn; finding: Finding }) {
  const figure = 'figure' in finding ? finding.figure : undefined;
  const source = 'source' in finding ? finding.source : undefined;
  return (
    <div className={styles.finding} data-mild={finding.kind === 'best-uncited'}>
      <p>{useSentence(finding)}</p>
      {'hit' in finding && <HitCard turn={turn} hit={finding.hit} figure={figure} />}
      {source && <SourceCard turn={turn} source={source} figure={figure} />}
    </div>
  );
}
