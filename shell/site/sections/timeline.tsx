import type { ReactElement } from 'react';
import { useEdition, useSite } from '../site-context';
import { Text } from '../text/text';
import type { Deadline, List } from './copy';
import { daysBetween, stateOf } from './deadlines';

const MARGIN_DAYS = 75;
/** On a phone more years would overlap, and a later one would cross the edge. */
const MAX_YEAR_LABELS = 6;
const LAST_LABEL_AT = 0.85;

/** Drawn to scale in percentages, so that its text keeps its size at any width. */
function Ruler({ deadlines, today }: { deadlines: Deadline[]; today: string }): ReactElement {
  const { phrases } = useEdition();
  const first = deadlines[0]?.date ?? today;
  const span = daysBetween(first, deadlines.at(-1)?.date ?? today) + 2 * MARGIN_DAYS;
  const share = (date: string): number => (daysBetween(first, date) + MARGIN_DAYS) / span;
  const isShown = (date: string): boolean => share(date) >= 0 && share(date) <= 1;
  const x = (date: string): string =>
    `${(Math.min(1, Math.max(0, share(date))) * 100).toFixed(2)}%`;
  const months = Array.from({ length: Math.ceil(span / 30) + 12 }, (_, month) =>
    new Date(Date.UTC(Number(first.slice(0, 4)), month)).toISOString().slice(0, 10),
  ).filter(isShown);
  const yearStep = Math.ceil(span / 365 / MAX_YEAR_LABELS);
  const isLabelled = (month: string): boolean =>
    month.includes('-01-') &&
    Number(month.slice(0, 4)) % yearStep === 0 &&
    share(month) < LAST_LABEL_AT;

  return (
    <svg className="chart" height="112" aria-hidden="true">
      {months.map((month) =>
        isLabelled(month) ? (
          <g key={month}>
            <line className="ticks" x1={x(month)} x2={x(month)} y1="72" y2="108" />
            <text className="muted" x={x(month)} dx="7" y="108">
              {month.slice(0, 4)}
            </text>
          </g>
        ) : (
          <line key={month} className="ticks" x1={x(month)} x2={x(month)} y1="72" y2="80" />
        ),
      )}
      <line x2="100%" y1="72" y2="72" />
      <line className="accent" x2={x(today)} y1="72" y2="72" strokeWidth="4" />
      {isShown(today) && (
        <g>
          <line className="accent" x1={x(today)} x2={x(today)} y1="19" y2="72" />
          <text className="solid bold" x={x(today)} y="12" textAnchor="middle">
            {phrases.distance(0)}
          </text>
        </g>
      )}
      {deadlines.map((deadline, index) => (
        <g key={index} className={`marker ${stateOf(deadline, deadlines, today)}`}>
          <line x1={x(deadline.date)} x2={x(deadline.date)} y1="54" y2="72" />
          <circle cx={x(deadline.date)} cy="44" r="11" />
          <text className="bold" x={x(deadline.date)} y="49" textAnchor="middle">
            {index + 1}
          </text>
        </g>
      ))}
    </svg>
  );
}

export function Timeline(props: { deadlines: List<Deadline> }): ReactElement {
  const deadlines = Object.values(props.deadlines).sort((a, b) => a.date.localeCompare(b.date));
  const { typeset, phrases } = useEdition();
  const { today } = useSite();
  return (
    <div className="timeline">
      <Ruler deadlines={deadlines} today={today} />
      <ol className="plain">
        {deadlines.map((deadline, index) => (
          <li key={index} className={stateOf(deadline, deadlines, today)}>
            <time dateTime={deadline.date}>{typeset(deadline.date)}</time>
            <p className="distance">
              {typeset(phrases.distance(daysBetween(today, deadline.date)))}
            </p>
            <p className="event">
              <Text>{deadline.text}</Text>
            </p>
          </li>
        ))}
      </ol>
    </div>
  );
}
