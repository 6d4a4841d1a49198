import { useState, type ReactNode } from 'react';
import type { ScansView } from '#contract/panel-scans';
import { useChange } from '../data/query-client';
import { request } from '../data/request';
import { Card } from '../layout/screen';
import { Facts } from '../ui/facts';
import { formatMoment } from '../ui/format';
import { ActionError, Notice } from '../ui/states';
import { SCANS_URL } from './use-scans';

export function WeeklyCard({ view, url }: { view: ScansView; url: string }): ReactNode {
  const { partner, hasBrowser, weekly, recipients } = view;
  const change = useChange((isOn: boolean) =>
    request('PUT', `${SCANS_URL}/weekly`, { partner, url: isOn ? url : null }),
  );
  // The write reports itself a moment later, and the box would flicker back meanwhile.
  const [wanted, setWanted] = useState<boolean>();

  function onTick(isOn: boolean): void {
    if (wanted !== undefined) return;
    setWanted(isOn);
    change.mutate(isOn, { onSettled: () => setWanted(undefined) });
  }

  return (
    <Card
      title="Cotygodniowy skan"
      hint="Zaczyna się od adresu, który w chwili włączenia jest w polu „Adres początkowy”. E-mail wysyłamy tylko wtedy, gdy pojawi się coś nowego."
    >
      <label className="tick">
        <input
          type="checkbox"
          checked={wanted ?? !!weekly}
          onChange={(event) => onTick(event.target.checked)}
        />
        Skanuj tę witrynę co tydzień
      </label>
      {weekly && (
        <Facts
          rows={[
            ['Adres', weekly.url],
            ['Następny skan', formatMoment(weekly.nextAt)],
            ['Odbiorca', recipients.join(', ') || null],
          ]}
        />
      )}
      {weekly && !weekly.isRegistered && (
        <Notice tone="danger">
          Tego adresu nie ma już na liście adresów partnera. Wyłącz skan i&nbsp;włącz go ponownie
          z&nbsp;aktualnym adresem.
        </Notice>
      )}
      {weekly && !hasBrowser && (
        <Notice tone="warning">Skan nie ruszy, dopóki na serwerze nie będzie przeglądarki.</Notice>
      )}
      {weekly && recipients.length === 0 && (
        <Notice tone="warning">
          Serwer nie ma skonfigurowanej poczty, więc wyniki zobaczysz tylko tutaj.
        </Notice>
      )}
      <ActionError error={change.error} />
    </Card>
  );
}
