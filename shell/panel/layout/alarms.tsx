import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { LATE_MAIL_MINUTES, type Alarm, type AlarmsView } from '#contract/alarms';
import { typeset } from '../../shared/typeset';
import { ALARMS_URL, useLiveQuery } from '../data/query-client';
import { formatCapped, formatMoment, formatNumber } from '../ui/format';
import { Notice } from '../ui/states';

const CHECK_MS = 60_000;

const onSite = ({ partner }: { partner: string | null }): string =>
  partner === null ? 'na naszej stronie' : `w witrynie partnera ${partner}`;

function describe(alarm: Alarm): [headline: string, detail: string] {
  switch (alarm.kind) {
    case 'late_mail':
      return [
        'Powiadomienia e-mail nie docierają do zespołu.',
        `Liczba zapytań czekających na powiadomienie ponad ${LATE_MAIL_MINUTES} minut: ${formatCapped(alarm.count)}. Do czasu naprawy sprawdzaj nowe wiadomości w panelu.`,
      ];
    case 'late_reply':
      return [
        'Odpowiedzi nie wychodzą do klientów.',
        `Liczba spraw, w których odpowiedź czeka na wysłanie ponad ${LATE_MAIL_MINUTES} minut: ${formatCapped(alarm.count)}.`,
      ];
    case 'stuck_worker':
      return ['Wysyłka jest wstrzymana lub mocno opóźniona.', `Kanał: ${alarm.label}.`];
    case 'untrusted_proxy':
      return [
        'Serwer nie rozróżnia odwiedzających.',
        'Ruch przechodzi przez niezaufany serwer proxy (ustawienie TRUST_PROXY). Wszyscy mają więc wspólny limit, a część zapytań i logowań może zostać odrzucona.',
      ];
    case 'refused_receipts':
      return [
        'Część potwierdzeń zgód została odrzucona.',
        `W ciągu ostatniej doby ${onSite(alarm)} z jednego adresu IP przyszło ich zbyt wiele. Przeglądarki wyślą je ponownie przy kolejnej odsłonie.`,
      ];
    case 'unstored_wordings':
      return [
        'W części dowodów zgody brakuje treści banera.',
        `Baner ${onSite(alarm)} ma zbyt wiele wariantów tekstu, więc nowych nie zapisujemy. Baner opublikowany z panelu nie ma tego limitu.`,
      ];
    case 'failed_backup':
      return [
        'Nie udaje się zapisać kopii zapasowej.',
        'Po awarii serwera nie dałoby się odzyskać najnowszych zapytań.',
      ];
    case 'missing_backup':
      return [
        'Brakuje aktualnej kopii zapasowej.',
        `Ostatnia powstała ${formatMoment(alarm.lastAt)}.`,
      ];
    case 'unrestored_backup':
      return [
        'W panelu może brakować wcześniejszych zapytań.',
        'Serwer ma kopię zapasową poprzedniej bazy danych, której nikt jeszcze nie przywrócił.',
      ];
    case 'unconfirmed_retention':
      return [
        'Krótszy okres przechowywania czeka na potwierdzenie.',
        `Liczba zakończonych spraw, które zostałyby usunięte wcześniej: ${formatNumber(alarm.affected)}. Administrator potwierdza zmianę na ekranie „RODO”.`,
      ];
    case 'low_disk':
      return [
        'Kończy się miejsce na dysku serwera.',
        `Wolne miejsce: ${alarm.freeMegabytes}\u00a0MB. Gdy się skończy, formularz przestanie przyjmować zapytania.`,
      ];
    case 'stalled_writes':
      return [
        'Baza danych nie potwierdza zapisów.',
        'Formularz nie przyjmuje teraz zapytań, a zmiany w panelu mogą się nie zapisać.',
      ];
  }
}

/** Above every screen. It checks by itself, because staff who get no mail have no cue to refresh. */
export function Alarms(): ReactNode {
  const { data } = useLiveQuery<AlarmsView>({
    queryKey: [ALARMS_URL],
    refetchInterval: CHECK_MS,
  });
  if (!data?.alarms.length) return null;

  return (
    <div className="alarms">
      <Notice tone="danger" icon={TriangleAlert} role="alert">
        {data.alarms.map(describe).map(([headline, detail]) => (
          <p key={detail}>
            <strong>{headline}</strong> {typeset(detail)}
          </p>
        ))}
        <p>Powiadom administratora serwera.</p>
      </Notice>
    </div>
  );
}
