import { useId, type ReactNode } from 'react';
import { Link } from 'wouter';
import { OUTCOME_LABELS, OUTCOMES } from '#contract/outcomes';
import type { WorkBrought } from '#contract/panel-overview';
import { formatNumber, formatShare } from '../ui/format';
import { barSize } from './charts';
import './work-table.css';

interface WorkTableProps {
  /** What each row is, such as "Usługa". */
  heading: string;
  /** `href` leads to the enquiries that a row counts. */
  rows: (WorkBrought & { name: string; href?: string })[];
  /** All enquiries of the period. */
  total: number;
}

/** On a phone the rows are laid out as a grid, after which Safari needs the roles spelt out. */
export function WorkTable({ heading, rows, total }: WorkTableProps): ReactNode {
  const id = useId();
  return (
    <table className="work" role="table" aria-labelledby={id}>
      <thead>
        <tr role="row">
          <th role="columnheader" id={id}>
            {heading}
          </th>
          <th role="columnheader">Zapytania</th>
          {OUTCOMES.map((outcome) => (
            <th role="columnheader" key={outcome}>
              {OUTCOME_LABELS[outcome]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, href, count, outcomes }, index) => (
          <tr role="row" key={index} style={barSize(count, total)}>
            <th role="rowheader" scope="row">
              {href ? <Link href={href}>{name}</Link> : name}
            </th>
            <td role="cell" className="work-count">
              <i />
              <b>{formatNumber(count)}</b>{' '}
              <span className="muted">{formatShare(count, total)}</span>
            </td>
            {OUTCOMES.map((outcome) => (
              <td role="cell" key={outcome} data-outcome={outcomes[outcome] ? outcome : 'none'}>
                <span className="work-label" aria-hidden>
                  {OUTCOME_LABELS[outcome]}:{' '}
                </span>
                {formatNumber(outcomes[outcome])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
