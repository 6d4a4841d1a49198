import type { Shortening } from './panel-storage';

export const LATE_MAIL_MINUTES = 15;

/** Why no OAuth token for the mail server could be had, as a delivery's `lastError` says it. */
export const TOKEN_FAULTS = {
  expired: 'EAUTH_SECRET_EXPIRED',
  refused: 'EAUTH_CLIENT_REFUSED',
  unreachable: 'EAUTH_NO_TOKEN',
} as const;
export type TokenFault = (typeof TOKEN_FAULTS)[keyof typeof TOKEN_FAULTS];

/** Trouble that shows only as a request is served. A null partner is our own site. */
export type Incident =
  | { kind: 'untrusted_proxy' }
  | { kind: 'refused_receipts' | 'unstored_wordings'; partner: string | null };

export type RecordIncident = (incident: Incident) => void;

/** How long its alarm lasts after the last time. Lost evidence must still show the next morning. */
export const INCIDENT_MINUTES: Record<Incident['kind'], number> = {
  untrusted_proxy: 15,
  refused_receipts: 24 * 60,
  unstored_wordings: 24 * 60,
};

/** Trouble that an operator must mend. The log, `doctor` and the panel all show the same list. */
export type Alarm =
  | Incident
  | { kind: 'late_mail'; count: number }
  | { kind: 'late_reply'; count: number }
  | { kind: 'expired_mail_secret' | 'refused_mail_client' }
  | { kind: 'stuck_worker'; channel: string; label: string }
  | { kind: 'failed_backup'; reason: string }
  | { kind: 'missing_backup'; lastAt: string }
  | { kind: 'unrestored_backup'; file: string }
  | ({ kind: 'unconfirmed_retention' } & Shortening)
  | { kind: 'low_disk'; freeMegabytes: number }
  | { kind: 'stalled_writes' }
  | { kind: 'database_down' };

/** What staff read first, in the panel and in their chat. */
export const ALARM_HEADLINES: Record<Alarm['kind'], string> = {
  late_mail: 'Powiadomienia e-mail nie docierają do zespołu.',
  late_reply: 'Odpowiedzi nie wychodzą do klientów.',
  expired_mail_secret:
    'Poczta nie jest wysyłana, ponieważ wygasł klucz tajny aplikacji (client secret).',
  refused_mail_client:
    'Poczta nie jest wysyłana, ponieważ dostawca odrzuca dane logowania aplikacji (OAuth).',
  stuck_worker: 'Wysyłka jest wstrzymana lub mocno opóźniona.',
  untrusted_proxy: 'Serwer nie rozróżnia odwiedzających.',
  refused_receipts: 'Część potwierdzeń zgód została odrzucona.',
  unstored_wordings: 'W części dowodów zgody brakuje treści banera.',
  failed_backup: 'Nie udaje się zapisać kopii zapasowej.',
  missing_backup: 'Brakuje aktualnej kopii zapasowej.',
  unrestored_backup: 'W panelu może brakować wcześniejszych zapytań.',
  unconfirmed_retention: 'Krótszy okres przechowywania czeka na potwierdzenie.',
  low_disk: 'Kończy się miejsce na dysku serwera.',
  stalled_writes: 'Baza danych nie potwierdza zapisów.',
  database_down: 'Baza danych nie działa, więc formularz nie przyjmuje zapytań.',
};

export interface AlarmsView {
  alarms: Alarm[];
}
