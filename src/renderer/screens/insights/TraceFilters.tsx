import type { TraceFilter } from '@shared/calls/insights';
import { ratingSchema } from '@shared/calls/learning';
import { checkNameSchema } from '@shared/gate';
import { intentTypeSchema, toolNameSchema } from '@shared/intent';
import { outcomeSchema } from '@shared/turn';
import { X } from 'lucide-react';
import { Button, Row, SearchField, Select } from '../../kit';
import { useTerms, useWords } from '../../words';
import ratingWords from '../learning/words.json';
import styles from './insights.module.css';
import { usePeriodName } from './usePeriodName';
import words from './words.json';

const UNSET = 'unset';

const named = <Id extends string>(ids: Id[], name: (id: Id) => string) => ids.map((id) => ({ id, label: name(id) }));

export function TraceFilters({ filter, onChange }: { filter: TraceFilter; onChange(filter: TraceFilter): void }) {
  const say = useWords(words);
  const sayRating = useWords(ratingWords);
  const term = useTerms();
  const periodName = usePeriodName();

  const choices: [
    name: 'intent' | 'tool' | 'warning' | 'rating' | 'outcome',
    options: { id: string; label: string }[],
  ][] = [
    ['intent', named(intentTypeSchema.options, term)],
    ['tool', named(toolNameSchema.options, term)],
    ['warning', [{ id: 'any', label: say('anyWarning') }, ...named(checkNameSchema.options, term)]],
    [
      'rating',
      [
        { id: 'any', label: say('rated') },
        { id: 'none', label: say('unrated') },
        ...named(ratingSchema.options, sayRating),
      ],
    ],
    ['outcome', named(outcomeSchema.options, say)],
  ];
  /** Filters that only a chart sets. */
  const chips = [
    {
      label: filter.from && filter.to && periodName(filter.from, filter.to),
      without: { from: undefined, to: undefined },
    },
    { label: filter.step && say('slowestAt', { step: term(filter.step) }), without: { step: undefined } },
    { label: filter.edited && say('edited'), without: { edited: undefined } },
  ];

  return (
    <>
      <SearchField
        label={say('search')}
        maxLength={500}
        value={filter.text ?? ''}
        onChange={(text) => onChange({ ...filter, text: text || undefined })}
      />
      <div className={styles.filters}>
        {choices.map(([name, options]) => (
          <Select
            key={name}
            label={say(name)}
            options={[{ id: UNSET, label: say('any') }, ...options]}
            value={filter[name] ?? UNSET}
            onChange={(id) => onChange({ ...filter, [name]: id === UNSET ? undefined : id })}
          />
        ))}
      </div>
      {Object.values(filter).some(Boolean) && (
        <Row>
          {chips.map(({ label, without }) =>
            label ? (
              <Button
                key={label}
                small
                icon={X}
                aria-label={say('removeFilter', { filter: label })}
                onPress={() => onChange({ ...filter, ...without })}
              >
                {label}
              </Button>
            ) : null,
          )}
          <Button small variant="quiet" onPress={() => onChange({})}>
            {say('clear')}
          </Button>
        </Row>
      )}
    </>
  );
}
