import type { ReactNode } from 'react';
import type { DeliveryProgress, SkipReason } from '#contract/panel-messages';
import { Badge, type Tone } from '../ui/badge';
import { countOf, formatMoment } from '../ui/format';

const STATES: Record<DeliveryProgress['state'], [name: string, tone: Tone]> = {
  pending: ['W kolejce', 'neutral'],
  retrying: ['Ponawiamy', 'warning'],
  sent: ['Wysłano', 'success'],
  failed: ['Nie wysłano', 'danger'],
  skipped: ['Pominięto', 'neutral'],
};

const SKIP_REASONS: Record<SkipReason, string> = {
  suspect: 'wiadomość ma cechy spamu',
  overall_cap: 'łączny limit potwierdzeń',
  spam: 'oznaczono jako spam',
  answered: 'odpowiedź już wysłano',
  recipient_cap: 'limit potwierdzeń na ten adres',
  cancelled: 'w panelu',
  restored: 'wiadomość przywrócono z kopii zapasowej',
  outdated: 'powiadomienie straciło aktualność',
};

/** The first that matches. A stored error is a code such as `EAUTH 535` or `HTTP 500`. */
const FAILURES: [code: RegExp, words: string][] = [
  [/^RESTORED/, 'Odpowiedź czekała na wysłanie, gdy powstawała kopia zapasowa'],
  [/^EAUTH_SECRET/, 'Wygasł klucz tajny aplikacji, którym logujemy się do poczty'],
  [/^EAUTH_NO_TOKEN/, 'Serwer logowania do poczty nie odpowiada'],
  [/^EAUTH/, 'Serwer poczty nie przyjął naszego loginu lub hasła'],
  [/^EENVELOPE 5/, 'Serwer poczty odrzucił adres odbiorcy lub nasze konto'],
  [/^EMESSAGE 5/, 'Serwer poczty odrzucił treść wiadomości lub nasze konto'],
  [/^E\w+ 4\d\d/, 'Serwer poczty chwilowo nie przyjmuje wiadomości'],
  [/^E\w+ 5\d\d/, 'Serwer poczty odmówił wysyłki'],
  [/^EENVELOPE/, 'Adres odbiorcy jest nieprawidłowy'],
  [/^HTTP 5/, 'System odbiorcy zgłosił awarię'],
  [/^HTTP/, 'System odbiorcy nie przyjął zgłoszenia'],
  [/TIME(D)?OUT/, 'Serwer nie odpowiedział na czas'],
  [/TLS|SSL|CERT|SIGNATURE/, 'Nie udało się nawiązać szyfrowanego połączenia'],
  [/^(EDNS|ENOTFOUND|EAI_AGAIN)/, 'Nie znaleziono serwera o podanej nazwie'],
  [/CONN|SOCKET|UNREACH|EPIPE/, 'Nie udało się połączyć z serwerem'],
];

function explainFailure(error: string, { state, attempts }: DeliveryProgress): string {
  // Only a refusal that is clearly about the recipient is not tried again.
  const isRecipient = error.startsWith('EENVELOPE 5') && state !== 'retrying' && attempts === 1;
  const words = isRecipient
    ? 'Serwer poczty odrzucił adres'
    : (FAILURES.find(([code]) => code.test(error))?.[1] ?? 'Wysyłka się nie powiodła');
  // The server's number is what an administrator will ask for.
  const number = / (\d{3})$/.exec(error)?.[1];
  return number ? `${words} (kod\u00a0${number}).` : `${words}.`;
}

function explainAttempts({ attempts, nextAttemptAt }: DeliveryProgress): string {
  const next = nextAttemptAt ? `, następna ${formatMoment(nextAttemptAt)}` : '';
  return `${countOf(attempts, 'attempt')}${next}`;
}

function badgeOf({ state, partial, skipReason }: DeliveryProgress): [name: string, tone: Tone] {
  if (state === 'sent' && partial) return ['Wysłano częściowo', 'warning'];
  return skipReason === 'cancelled' ? ['Anulowano', 'neutral'] : STATES[state];
}

interface DeliveryStateProps {
  delivery: DeliveryProgress;
  /** Says who has the mail, when only some of its recipients do. */
  whenPartial: string;
}

export function DeliveryState({ delivery, whenPartial }: DeliveryStateProps): ReactNode {
  const { sentAt, skipReason, lastError, partial } = delivery;
  const [name, tone] = badgeOf(delivery);
  const detail = sentAt
    ? formatMoment(sentAt)
    : skipReason
      ? SKIP_REASONS[skipReason]
      : lastError && delivery.attempts > 0 && explainAttempts(delivery);
  return (
    <div className="delivery-state small">
      <p className="muted">
        <Badge tone={tone}>{name}</Badge> {detail}
      </p>
      {lastError && !skipReason && (
        <p>
          {partial && whenPartial} {explainFailure(lastError, delivery)}
        </p>
      )}
    </div>
  );
}
