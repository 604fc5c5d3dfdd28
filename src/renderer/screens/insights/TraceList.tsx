import type { Trace, TraceFilter } from '@shared/calls/insights';
import { ChevronLeft, ChevronRight, SearchX, ThumbsDown, ThumbsUp, TriangleAlert, Wrench } from 'lucide-react';
import { useState } from 'react';
import { useDesk } from '../../desk';
import { Badge, type Column, EmptyState, IconButton, Loaded, Muted, Row, Table } from '../../kit';
import { useNavigation } from '../../navigation';
import { isTerm, useFormats, useTerms, useWords } from '../../words';
import ratingWords from '../learning/words.json';
import styles from './insights.module.css';
import words from './words.json';

const PAGE = 25;

function Marks({ outcome, tools, warnings, rating }: Trace) {
  const say = useWords(words);
  const sayRating = useWords(ratingWords);
  const term = useTerms();
  return (
    <Row>
      {outcome !== 'answered' && <Badge tone={outcome === 'failed' ? 'danger' : 'neutral'}>{say(outcome)}</Badge>}
      {tools.filter(isTerm).map((tool) => (
        <Badge key={tool} icon={Wrench}>
          {term(tool)}
        </Badge>
      ))}
      {warnings.map((check) => (
        <Badge key={check} tone="warn" icon={TriangleAlert}>
          {term(check)}
        </Badge>
      ))}
      {rating && (
        <Badge tone={rating === 'good' ? 'good' : 'neutral'} icon={rating === 'good' ? ThumbsUp : ThumbsDown}>
          {sayRating(rating)}
        </Badge>
      )}
    </Row>
  );
}

export function TraceList({ filter }: { filter: TraceFilter }) {
  const say = useWords(words);
  const term = useTerms();
  const formats = useFormats();
  const { go } = useNavigation();
  const [offset, setOffset] = useState(0);
  const found = useDesk(
    'insights.traces',
    { ...filter, offset, limit: PAGE },
    { keepPrevious: true, alsoOn: ['conversations'] },
  );

  const question = ({ question, client, askedAt, conversationId, turnId }: Trace) => (
    <>
      <button
        type="button"
        className={styles.question}
        onClick={() => go({ screen: 'conversation', conversationId, turnId })}
      >
        {question || say('picture')}
      </button>
      <Muted>{[client, formats.dateTime(askedAt)].filter(Boolean).join(' · ')}</Muted>
    </>
  );
  const columns: Column<Trace>[] = [
    { title: say('question'), width: '44%', cell: question },
    { title: say('intent'), cell: ({ intent }) => <span className={styles.unbroken}>{intent && term(intent)}</span> },
    { title: say('marks'), cell: (trace) => <Marks {...trace} /> },
    {
      title: say('time'),
      align: 'end',
      cell: ({ ms }) => <Muted className={styles.unbroken}>{formats.duration(ms)}</Muted>,
    },
  ];

  return (
    <Loaded query={found}>
      {({ traces, total }) =>
        total === 0 ? (
          <EmptyState icon={SearchX} title={say('noMatches')} />
        ) : (
          <>
            <Table label={say('traces')} columns={columns} rows={traces} rowKey={({ turnId }) => turnId} />
            <Row className={styles.pages}>
              <Muted>
                {say('showing', { first: offset + 1, last: offset + traces.length, total: formats.number(total) })}
              </Muted>
              <IconButton
                icon={ChevronLeft}
                label={say('previous')}
                isDisabled={offset === 0}
                onPress={() => setOffset(offset - PAGE)}
              />
              <IconButton
                icon={ChevronRight}
                label={say('next')}
                isDisabled={offset + PAGE >= total}
                onPress={() => setOffset(offset + PAGE)}
              />
            </Row>
          </>
        )
      }
    </Loaded>
  );
}
