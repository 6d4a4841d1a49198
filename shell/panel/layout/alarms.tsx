import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { ALARM_HEADLINES, LATE_MAIL_MINUTES, type Alarm, type AlarmsView } from '#contract/alarms';
import { typeset } from '../../shared/typeset';
import { ALARMS_URL, useLiveQuery } from '../data/query-client';
import { formatCapped, formatMoment, formatNumber } from '../ui/format';
import { Notice } from '../ui/states';

const CHECK_MS = 60_000;

const onSite = ({ partner }: { partner: string | null }): string =>
  partner === null ? 'na naszej stronie' : `w witrynie partnera ${partner}`;

function detailOf(alarm: Alarm): string {
  switch (alarm.kind) {
    case 'late_mail':
      return `Liczba zapytań czekających na powiadomienie ponad ${LATE_MAIL_MINUTES} minut: ${formatCapped(alarm.count)}. Do czasu naprawy sprawdzaj nowe wiadomości w panelu.`;
    case 'late_reply':
      return `Liczba spraw, w których odpowiedź czeka na wysłanie ponad ${LATE_MAIL_MINUTES} minut: ${formatCapped(alarm.count)}.`;
    case 'expired_mail_secret':
    case 'refused_mail_client':
      return 'Wiadomości czekają i zostaną wysłane po naprawie. Do tego czasu sprawdzaj nowe zapytania w panelu.';
    case 'stuck_worker':
      return `Kanał: ${alarm.label}.`;
    case 'untrusted_proxy':
      return 'Ruch przechodzi przez niezaufany serwer proxy (ustawienie TRUST_PROXY). Wszyscy mają więc wspólny limit, a część zapytań i logowań może zostać odrzucona.';
    case 'refused_receipts':
      return `W ciągu ostatniej doby ${onSite(alarm)} z jednego adresu IP przyszło ich zbyt wiele. Przeglądarki wyślą je ponownie przy kolejnej odsłonie.`;
    case 'unstored_wordings':
      return `Baner ${onSite(alarm)} ma zbyt wiele wariantów tekstu, więc nowych nie zapisujemy. Baner opublikowany z panelu nie ma tego limitu.`;
    case 'failed_backup':
      return 'Po awarii serwera nie dałoby się odzyskać najnowszych zapytań.';
    case 'missing_backup':
      return `Ostatnia powstała ${formatMoment(alarm.lastAt)}.`;
    case 'unrestored_backup':
      return 'Serwer ma kopię zapasową poprzedniej bazy danych, której nikt jeszcze nie przywrócił.';
    case 'unconfirmed_retention':
      return `Liczba zakończonych spraw, które zostałyby usunięte wcześniej: ${formatNumber(alarm.affected)}. Administrator potwierdza zmianę na ekranie „RODO”.`;
    case 'low_disk':
      return `Wolne miejsce: ${alarm.freeMegabytes}\u00a0MB. Gdy się skończy, formularz przestanie przyjmować zapytania.`;
    case 'database_down':
    case 'stalled_writes':
      return 'Formularz nie przyjmuje teraz zapytań, a zmiany w panelu mogą się nie zapisać.';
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
        {data.alarms.map((alarm) => (
          <p key={detailOf(alarm)}>
            <strong>{ALARM_HEADLINES[alarm.kind]}</strong> {typeset(detailOf(alarm))}
          </p>
        ))}
        <p>Powiadom administratora serwera.</p>
      </Notice>
    </div>
  );
}
