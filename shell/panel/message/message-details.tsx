import type { ReactNode } from 'react';
import type { MessageDetail } from '#contract/panel-message-detail';
import { OPEN_STATUSES } from '#contract/panel-messages';
import { sourceTags } from '#contract/stored-enquiry';
import { PANEL_API } from '#contract/panel-session';
import { answerDueAt } from '../inbox/deadline';
import { Facts } from '../ui/facts';
import { formatDay, formatInstant, formatMoment } from '../ui/format';
import { serviceName, sourceName } from '../ui/names';

/** As the history of the site's content names it. */
const policyName = (version: string): string =>
  `Wersja z\u00a0${version.includes('T') ? formatInstant(version) : formatDay(version)}`;

export function MessageDetails({ message }: { message: MessageDetail }): ReactNode {
  const waiting = OPEN_STATUSES.includes(message.status) && !message.answeredAt;
  return (
    <section className="stack">
      <h3>Szczegóły</h3>
      <Facts
        rows={[
          ['Otrzymano', formatMoment(message.createdAt)],
          ['Termin', waiting ? formatMoment(answerDueAt(message)) : null],
          ['Odpowiedź', message.answeredAt && formatMoment(message.answeredAt)],
          ['Usługa', serviceName(message.service)],
          ...message.addedFields.map(({ label, value }): [string, string] => [label, value]),
          ['Źródło', sourceName(message.partner)],
          ['Witryna', message.origin],
          ['Podstrona', message.page],
          ['Kampania', message.campaign],
          ...sourceTags(message),
          ['Polityka', message.policyVersion && policyName(message.policyVersion)],
          ['Język', message.lang === 'en' ? 'Angielski' : null],
        ]}
      />
      {message.policyHash && (
        <a
          className="small"
          href={`${PANEL_API}/content/policy?id=${message.policyHash}`}
          target="_blank"
          rel="noreferrer"
        >
          Polityka prywatności z chwili wysłania
        </a>
      )}
    </section>
  );
}
