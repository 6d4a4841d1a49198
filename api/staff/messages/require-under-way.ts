import type { Delivery, StoredEnquiry } from '#contract/stored-enquiry';
import { conflict } from '../../enquiries/edits';

/** Says why a retry changed nothing, unless the mail is being sent, which is what was asked for. */
export function requireUnderWay({ status }: StoredEnquiry, delivery: Delivery | undefined): void {
  if (status === 'spam') throw conflict('Ta wiadomość jest w spamie, więc niczego nie wysyłamy.');
  if (delivery?.state === 'sent') throw conflict('Nie trzeba ponawiać: wysyłka już się udała.');
  if (delivery?.state !== 'pending') throw conflict('Ta wysyłka nie czeka już w kolejce.');
}
