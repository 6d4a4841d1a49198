import type { CSSProperties, ReactNode } from 'react';
import type { Overview } from '#contract/panel-overview';
import { formatNumber, formatShare, formatShortDay } from '../ui/format';
import './charts.css';

// The charts are lists of their own numbers with a bar drawn beside each, so they read aloud as is.

export function barSize(count: number, whole: number): CSSProperties {
  return { '--share': whole ? count / whole : 0 } as CSSProperties;
}

export function WeekChart({ weeks }: { weeks: Overview['weeks'] }): ReactNode {
  const highest = Math.max(...weeks.map(({ count }) => count));
  return (
    <ol className="weeks">
      {weeks.map(({ start, count }) => (
        <li key={start} style={barSize(count, highest)}>
          <span className="weeks-day">
            <span className="visually-hidden">Tydzień od </span>
            {formatShortDay(start)}
          </span>
          <i />
          <b>{formatNumber(count)}</b>
        </li>
      ))}
    </ol>
  );
}

interface BarChartProps {
  rows: [label: string, count: number][];
  total: number;
}

export function BarChart({ rows, total }: BarChartProps): ReactNode {
  return (
    <ul className="bars">
      {rows.map(([label, count], index) => (
        <li key={index} style={barSize(count, total)}>
          <span>{label}</span> <b>{formatNumber(count)}</b>{' '}
          <span className="muted">{formatShare(count, total)}</span>
          <i />
        </li>
      ))}
    </ul>
  );
}
