import type { TraceFilter } from '@shared/calls/insights';
import { ChartColumn } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useDesk } from '../../desk';
import { EmptyState, Loaded, Screen, Segmented, Stack, Tabs } from '../../kit';
import { useRemembered } from '../../kit/useRemembered';
import { useWords } from '../../words';
import { useSettled } from '../phrases/useSettled';
import { Charts } from './Charts';
import styles from './insights.module.css';
import { TraceFilters } from './TraceFilters';
import { TraceList } from './TraceList';
import words from './words.json';

const RANGES = ['7', '30', '90', 'all'];

export function InsightsScreen() {
  const say = useWords(words);
  const [range, setRange] = useRemembered('insights-range', '30');
  const [tab, setTab] = useState<'charts' | 'traces'>('charts');
  const [filter, setFilter] = useState<TraceFilter>({});
  const overview = useDesk(
    'insights.overview',
    { days: Number(range) || null },
    { keepPrevious: true, alsoOn: ['conversations'] },
  );
  const inRange = { ...filter, text: useSettled(filter.text), from: filter.from ?? overview.data?.periods[0]?.from };
  const ranges = RANGES.map((id) => ({ id, label: id === 'all' ? say('all') : say('days', { days: id }) }));

  // The bar or button that was pressed is gone with its tab, so the focus follows to the traces.
  const landing = useRef<HTMLDivElement>(null);
  const [arrivals, setArrivals] = useState(0);
  useEffect(() => {
    if (arrivals > 0) landing.current?.focus();
  }, [arrivals]);

  function showTraces(chosen: TraceFilter): void {
    setFilter(chosen);
    setTab('traces');
    setArrivals(arrivals + 1);
  }

  const charts = (
    <Loaded query={overview}>
      {(loaded) =>
        loaded.totals.turns > 0 ? (
          <Charts overview={loaded} onFilter={showTraces} />
        ) : (
          <EmptyState icon={ChartColumn} title={say('emptyTitle')}>
            {say('emptyHelp')}
          </EmptyState>
        )
      }
    </Loaded>
  );
  const traces = (
    <Stack>
      <div ref={landing} tabIndex={-1} className={styles.landing}>
        <Stack>
          <TraceFilters filter={filter} onChange={setFilter} />
        </Stack>
      </div>
      <TraceList key={JSON.stringify(inRange)} filter={inRange} />
    </Stack>
  );

  return (
    <Screen
      wide
      title={say('title')}
      actions={<Segmented label={say('period')} options={ranges} value={range} onChange={setRange} />}
    >
      <Tabs
        label={say('title')}
        value={tab}
        onChange={(id) => setTab(id)}
        tabs={[
          { id: 'charts', label: say('charts'), content: charts },
          { id: 'traces', label: say('traces'), content: traces },
        ]}
      />
    </Screen>
  );
}
