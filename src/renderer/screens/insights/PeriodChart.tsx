import type { Period, TraceFilter } from '@shared/calls/insights';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { Button } from '../../kit';
import { useFormats } from '../../words';
import styles from './insights.module.css';
import { usePeriodName } from './usePeriodName';

interface Series {
  label: string;
  value(period: Period): number | undefined;
  /** Finds its replies. */
  filter: TraceFilter;
}

interface Props {
  label: string;
  periods: Period[];
  series: Series[];
  onFilter(filter: TraceFilter): void;
}

const colour = (place: number) => `var(--chart-${place + 1})`;
const axis = { axisLine: false, tickLine: false, tick: { fill: 'var(--text-muted)' } };
const tooltip = {
  contentStyle: {
    background: 'var(--surface-raised)',
    border: 0,
    borderRadius: 'var(--radius)',
    boxShadow: 'var(--shadow-raised)',
  },
  itemStyle: { color: 'var(--text)', padding: 0 },
  cursor: { fill: 'var(--hover)', stroke: 'none' },
};

/** Stacked bars over time. A bar leads to its replies; the legend, to those of a whole series. */
export function PeriodChart({ label, periods, series, onFilter }: Props) {
  const formats = useFormats();
  const periodName = usePeriodName();
  const nameOf = (start: unknown) => periods.flatMap(({ from, to }) => (from === start ? periodName(from, to) : []));

  return (
    <>
      <BarChart
        responsive
        width="100%"
        height={168}
        data={periods}
        aria-label={label}
        className={styles.chart}
        margin={{ top: 8, right: 8 }}
      >
        <CartesianGrid vertical={false} stroke="var(--border)" />
        <XAxis {...axis} dataKey="from" tickFormatter={formats.day} minTickGap={24} height={22} />
        <YAxis
          {...axis}
          width="auto"
          allowDecimals={false}
          tickCount={4}
          tickFormatter={(count) => formats.number(count)}
        />
        <Tooltip {...tooltip} isAnimationActive={false} labelFormatter={nameOf} />
        {series.map(({ label: name, value, filter }, place) => (
          <Bar
            key={name}
            name={name}
            dataKey={value}
            stackId="all"
            fill={colour(place)}
            maxBarSize={28}
            cursor="pointer"
            isAnimationActive={false}
            onClick={({ payload: { from, to } }) => onFilter({ ...filter, from, to })}
          />
        ))}
      </BarChart>
      {series.length > 1 && (
        <div className={styles.legend}>
          {series.map(({ label: name, filter }, place) => (
            <Button key={name} small variant="quiet" onPress={() => onFilter(filter)}>
              <span className={styles.swatch} style={{ background: colour(place) }} />
              {name}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
