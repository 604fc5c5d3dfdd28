import type { Overview, Period, TraceFilter } from '@shared/calls/insights';
import { ratingSchema } from '@shared/calls/learning';
import { intentTypeSchema } from '@shared/intent';
import { Muted, Stack } from '../../kit';
import { useNavigation } from '../../navigation';
import { useFormats, useTerms, useWords } from '../../words';
import ratingWords from '../learning/words.json';
import { BarList } from './BarList';
import styles from './insights.module.css';
import { Panel } from './Panel';
import { PeriodChart } from './PeriodChart';
import words from './words.json';

function Totals({ totals, onFilter }: { totals: Overview['totals']; onFilter(filter: TraceFilter): void }) {
  const say = useWords(words);
  const formats = useFormats();
  const { turns, drafted, saved, rated, good, notFound, failed } = totals;
  const rate = (part: number, whole: number, of: 'ofReplies' | 'ofRated' | 'ofCharacters') => ({
    value: whole > 0 ? formats.percent(part / whole) : '–',
    counts: say(of, { part, whole }),
  });
  const shown: { name: string; value: string; counts: string; filter: TraceFilter }[] = [
    { name: say('turns'), value: formats.number(turns), counts: say('ratedCount', { rated }), filter: {} },
    { name: say('goodShare'), ...rate(good, rated, 'ofRated'), filter: { rating: 'good' } },
    { name: say('notFound'), ...rate(notFound, turns, 'ofReplies'), filter: { outcome: 'not-found' } },
    { name: say('failed'), ...rate(failed, turns, 'ofReplies'), filter: { outcome: 'failed' } },
    { name: say('savedShare'), ...rate(saved, drafted, 'ofCharacters'), filter: { edited: true } },
  ];
  return (
    <div className={styles.totals}>
      {shown.map(({ name, value, counts, filter }) => (
        <button key={name} type="button" onClick={() => onFilter(filter)}>
          <Muted>{name}</Muted>
          <b>{value}</b>
          <Muted>{counts}</Muted>
        </button>
      ))}
    </div>
  );
}

export function Charts({ overview, onFilter }: { overview: Overview; onFilter(filter: TraceFilter): void }) {
  const say = useWords(words);
  const sayRating = useWords(ratingWords);
  const term = useTerms();
  const formats = useFormats();
  const { go } = useNavigation();
  const { totals, periods, unanswered } = overview;

  const intents = intentTypeSchema.options.map((intent) => ({
    label: term(intent),
    value: (period: Period) => period.intents[intent],
    filter: { intent },
  }));
  const ratings = ratingSchema.options.map((rating) => ({
    label: sayRating(rating),
    value: (period: Period) => period.ratings[rating],
    filter: { rating },
  }));
  const saved = [
    { label: say('characters'), value: (period: Period) => period.saved, filter: { edited: true as const } },
  ];
  const warnings = overview.warnings.map(({ check, turns }) => ({
    label: term(check),
    value: turns,
    filter: { warning: check },
  }));
  const steps = overview.steps.map(({ kind, meanMs }) => ({
    label: term(kind),
    value: meanMs,
    filter: { step: kind },
  }));

  return (
    <Stack>
      <Totals totals={totals} onFilter={onFilter} />
      <div className={styles.panels}>
        <Panel name="intents" isEmpty={false} onSee={() => onFilter({})}>
          <PeriodChart label={say('intents')} periods={periods} series={intents} onFilter={onFilter} />
        </Panel>
        <Panel name="satisfaction" isEmpty={totals.rated === 0} onSee={() => onFilter({ rating: 'any' })}>
          <PeriodChart label={say('satisfaction')} periods={periods} series={ratings} onFilter={onFilter} />
        </Panel>
        <Panel name="saved" isEmpty={totals.saved === 0} onSee={() => onFilter({ edited: true })}>
          <PeriodChart label={say('saved')} periods={periods} series={saved} onFilter={onFilter} />
        </Panel>
        <Panel
          name="warnings"
          isEmpty={warnings.every(({ value }) => value === 0)}
          onSee={() => onFilter({ warning: 'any' })}
        >
          <BarList bars={warnings} format={formats.number} onFilter={onFilter} />
        </Panel>
        <Panel name="steps" isEmpty={steps.length === 0} onSee={() => onFilter(steps[0]?.filter ?? {})}>
          <BarList bars={steps} format={formats.duration} onFilter={onFilter} />
        </Panel>
        <Panel name="unanswered" isEmpty={unanswered.length === 0} onSee={() => onFilter({ outcome: 'not-found' })}>
          <div className={styles.lines}>
            {unanswered.map(({ question, times, turnId, conversationId }) => (
              <button
                key={turnId}
                type="button"
                title={question}
                className={styles.line}
                onClick={() => go({ screen: 'conversation', conversationId, turnId })}
              >
                <span>{question || say('picture')}</span>
                <Muted>{say('times', { times })}</Muted>
              </button>
            ))}
          </div>
        </Panel>
      </div>
    </Stack>
  );
}
