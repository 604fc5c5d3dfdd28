import type { Source } from '@shared/turn';
import { Button, Tooltip, TooltipTrigger } from 'react-aria-components';
import { Badge, classes } from '../../kit';
import { useNavigation } from '../../navigation';
import { isTerm, useTerms, useWords } from '../../words';
import cards from './Card.module.css';
import styles from './Sources.module.css';
import words from './words.json';

/** A file's name, a page's title, or a tool's name in the interface's language. */
export function useSourceName() {
  const term = useTerms();
  return ({ origin, document }: Source) => (origin === 'tool' && isTerm(document) ? term(document) : document);
}

/** The mark in the reply's text: pointing at it shows the words, and pressing it opens the passage. */
export function Citation({ source }: { source: Source }) {
  const say = useWords(words);
  const document = useSourceName()(source);
  const { openSource } = useNavigation();
  return (
    <TooltipTrigger delay={250} closeDelay={0}>
      <Button
        className={styles.citation}
        aria-label={say('source', { number: source.number, document })}
        onPress={() => openSource(source)}
      >
        {source.number}
      </Button>
      <Tooltip className={classes(cards.card, styles.preview)} offset={8}>
        <strong>{document}</strong>
        <p>{source.text}</p>
      </Tooltip>
    </TooltipTrigger>
  );
}

export function SourceList({ sources }: { sources: Source[] }) {
  const say = useWords(words);
  const nameOf = useSourceName();
  const { openSource } = useNavigation();
  if (sources.length === 0) return null;
  return (
    <ul aria-label={say('sources')} className={styles.list}>
      {sources.map((source) => (
        <li key={source.number}>
          <button type="button" onClick={() => openSource(source)}>
            <b>{source.number}</b>
            <span>
              <cite>{nameOf(source)}</cite>
              {source.location}
            </span>
            {source.origin === 'web' && <Badge>{say('web')}</Badge>}
            {source.standing && <Badge tone="warn">{say(source.standing)}</Badge>}
          </button>
        </li>
      ))}
    </ul>
  );
}
