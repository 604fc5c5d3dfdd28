import type { Stretch } from '@shared/phrases';
import { useLanguage } from '../../words';
import styles from './Phrases.module.css';

const tags = { kept: 'span', removed: 'del', returned: 'ins' } as const;

/** A draft, with what goes struck through and what comes back underlined. */
export function Stretches({ stretches }: { stretches: Stretch[] }) {
  const language = useLanguage();
  let offset = 0;
  return (
    <p className={styles.draft}>
      {stretches.map(({ text, fate, reason }) => {
        const Tag = tags[fate];
        offset += text.length;
        return (
          <Tag key={offset} title={reason?.[language]}>
            {text}
          </Tag>
        );
      })}
    </p>
  );
}
