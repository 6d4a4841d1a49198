import type { ReactNode } from 'react';
import type { RefusalView } from '#contract/panel-partners';
import { REFUSED_ORIGIN_DAYS } from '#contract/retention';
import { Card } from '../layout/screen';
import { Button } from '../ui/button';
import { countOf, formatMoment } from '../ui/format';
import type { PartnerOrigin } from './origin-dialogs';

interface RefusalsProps {
  refusals: RefusalView[];
  onAdd: (initial: Partial<PartnerOrigin>) => void;
}

export function Refusals({ refusals, onAdd }: RefusalsProps): ReactNode {
  return (
    <Card
      title="Odrzucone adresy"
      hint={`Witryny spoza listy, które próbowały użyć widżetów w ostatnich ${REFUSED_ORIGIN_DAYS} dniach. Każdy może się tu pojawić, więc dodawaj tylko adresy, które znasz.`}
    >
      {refusals.length === 0 ? (
        <p>Żadnego adresu nie odrzucono.</p>
      ) : (
        <ul className="entries">
          {refusals.map(({ origin, count, lastAt, likelyPartner }) => (
            <li key={origin}>
              <div>
                <code>{origin}</code>
                <p className="muted small">
                  {countOf(count, 'attempt')}, ostatnio {formatMoment(lastAt)}
                  {likelyPartner && ` · podobny do adresu partnera ${likelyPartner}`}
                </p>
              </div>
              <Button onClick={() => onAdd({ origin, name: likelyPartner ?? undefined })}>
                Dodaj<span className="visually-hidden"> {origin}</span>
              </Button>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
