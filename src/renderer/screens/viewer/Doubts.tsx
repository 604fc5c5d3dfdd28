import type { Wording } from '@shared/wording';
import { TriangleAlert } from 'lucide-react';
import { Callout } from '../../kit';
import { useLanguage, useWords } from '../../words';
import styles from './Viewer.module.css';
import words from './words.json';

/** The parts of a file that were not read or may have been misread. */
export function Doubts({ doubts }: { doubts: Wording[] }) {
  const say = useWords(words);
  const language = useLanguage();
  if (!doubts.length) return null;
  return (
    <Callout tone="warn">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <ul aria-label={say('doubts')} tabIndex={0} className={styles.doubts}>
        {doubts.map((doubt) => (
          <li key={doubt.en}>{doubt[language]}</li>
        ))}
      </ul>
    </Callout>
  );
}

/** The first of a document's doubts, under its name in a list. */
export function DoubtLine({ doubts: [first, ...others] }: { doubts: Wording[] }) {
  const say = useWords(words);
  const language = useLanguage();
  return (
    <div className={styles.doubtLine}>
      <TriangleAlert aria-label={say('doubts')} />
      <span>
        {first?.[language]} {others.length > 0 && say('moreDoubts', { count: others.length })}
      </span>
    </div>
  );
}
