import { MailCheck, MailX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MessageDetail } from '#contract/panel-message-detail';
import type { TimelineEntry } from '#contract/panel-timeline';
import { formatMoment } from '../ui/format';
import { Notice } from '../ui/states';

export function NewerAnswers({ answers }: { answers: TimelineEntry[] }): ReactNode {
  const last = answers.at(-1);
  if (!last) return null;
  return (
    <Notice tone="warning" icon={MailCheck} role="alert">
      <strong>W międzyczasie pojawiła się odpowiedź</strong> ({last.actor}, {formatMoment(last.at)}
      ). Zajrzyj do historii sprawy, zanim napiszesz do klienta.
    </Notice>
  );
}

export function UnsentReply({ message }: { message: MessageDetail }): ReactNode {
  const last = message.timeline.findLast((entry) => entry.kind === 'reply');
  if (message.unsentReply === 'failed' && last?.delivery.lastError === 'RESTORED') {
    return (
      <Notice tone="warning" icon={MailX} role="alert">
        <strong>Nie wiemy, czy odpowiedź wyszła.</strong> Tę sprawę przywrócono z&nbsp;kopii
        zapasowej. Poszukaj kopii odpowiedzi w&nbsp;skrzynce jej autora, zanim wyślesz ją ponownie.
      </Notice>
    );
  }
  if (message.unsentReply === 'failed') {
    return (
      <Notice tone="danger" icon={MailX} role="alert">
        <strong>Odpowiedź nie dotarła do klienta.</strong> Przyczynę znajdziesz w historii sprawy.
        Wyślij ją ponownie albo skontaktuj się z klientem inną drogą.
      </Notice>
    );
  }
  return (
    message.unsentReply === 'retrying' && (
      <Notice tone="warning" icon={MailX} role="alert">
        <strong>Odpowiedź jeszcze nie wyszła.</strong> Ponawiamy wysyłkę. Przyczynę znajdziesz w
        historii sprawy.
      </Notice>
    )
  );
}
