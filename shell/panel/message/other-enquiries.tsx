import type { ReactNode } from 'react';
import { Link, useSearch } from 'wouter';
import type { MessageContext } from '#contract/panel-timeline';
import { StateBadges } from '../inbox/state-badges';
import { formatCapped, formatMoment } from '../ui/format';
import { serviceName } from '../ui/names';

export function OtherEnquiries({ others, otherCount }: MessageContext): ReactNode {
  const search = useSearch();
  if (others.length === 0) return null;
  return (
    <section className="stack">
      <h3>Inne zapytania z tego adresu</h3>
      <ul className="others stack">
        {others.map((other) => (
          <li key={other.id}>
            <Link href={`/wiadomosci/${other.id}${search && `?${search}`}`}>
              {formatMoment(other.createdAt)}
              {other.service && ` · ${serviceName(other.service)}`}
            </Link>
            <p className="muted">{other.excerpt}</p>
            <div className="cluster">
              <StateBadges message={other} />
            </div>
          </li>
        ))}
      </ul>
      {otherCount > others.length && (
        <p className="muted small">
          Wszystkich jest {formatCapped(otherCount)}. Starsze znajdziesz, wpisując adres w
          wyszukiwarce.
        </p>
      )}
    </section>
  );
}
