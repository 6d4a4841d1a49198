import { OPEN_STATUSES } from '#contract/panel-messages';
import { MESSAGE_MAX_MONTHS } from '#contract/retention';
import { letter } from '#platform/mail/letter';
import { warsawDay } from '#platform/time';
import { addressOf } from '../address-of';
import { panelLink, type Channel } from '../channel';
import { openMailCourier } from '../mail/mail-courier';

/** Warns the assignee, or else the team, that an open enquiry is about to be deleted. */
export const expiryChannel: Channel = {
  name: 'expiry',
  position: 7,
  label: 'Ostrzeżenie przed usunięciem',
  copyPlace: null,
  queuedLater: true,
  setUp({ mail, publicUrl }) {
    if (!mail) return undefined;
    return (parts) =>
      openMailCourier(mail, async (mailer, { _id, status, assignee, expiresAt, deliveries }) => {
        if (!OPEN_STATUSES.includes(status)) return { result: 'skipped', reason: 'outdated' };
        const address = await addressOf(parts, assignee);
        const subject = `Otwarta sprawa zostanie usunięta ${warsawDay(expiresAt)}`;
        const body = letter('pl', [
          { heading: subject },
          {
            paragraph: `Tego dnia miną ${MESSAGE_MAX_MONTHS} miesiące od wpłynięcia zapytania. Usuniemy je wtedy razem z notatkami i odpowiedziami. Tego terminu nie można przedłużyć.`,
          },
          { link: panelLink(publicUrl, _id), label: 'Otwórz w panelu' },
        ]);
        const to = address ? { name: '', address } : mail.to;
        const warning = { id: `${_id}.expiry.warning`, to, subject, ...body };
        return mailer.send(warning, deliveries.expiry?.deferred);
      });
  },
};
