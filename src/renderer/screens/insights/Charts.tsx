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

function Totals({ turns, drafted, saved, rated, good, notFound }: Overview['totals']) {
  const say = useWords(words);
  const formats = useFormats();
  const share = (part: number, whole: number) => (whole > 0 ? formats.percent(part / whole) : '–');
  const shown = [
    [say('turns'), formats.number(turns)],
    [say('savedShare'), share(saved, drafted)],
    [say('goodShare'), share(good, rated)],
    [say('notFound'), formats.number(notFound)],
  ];
  return (
    <dl className={styles.totals}>
      {shown.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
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
      <Totals {...totals} />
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
