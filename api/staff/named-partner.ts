import * as z from 'zod/mini';
import type { PartnerCollections, PartnerDocument } from '../partners/collections';
import {
  MAX_PARTNER_NAME,
  PartnerError,
  requirePartner,
  type PartnerFault,
} from '../partners/partners';
import { ApiError } from '#platform/http/api-error';
import { text } from '#platform/http/fields';

export const partnerSchema = z.object({ partner: text(1000) });

const FAULTS: Record<PartnerFault, string> = {
  bad_name: `Nazwa partnera musi mieć od 1 do ${MAX_PARTNER_NAME} znaków.`,
  bad_origin: 'Wpisz adres witryny, na przykład https://www.partner.example.',
  no_partner: 'Tego partnera nie ma już na liście.',
  no_origin: 'Tego adresu nie ma już na liście.',
  origin_taken: 'Ten adres należy już do partnera {partner}.',
  last_origin: 'To jedyny adres tego partnera. Zmień go albo usuń partnera.',
  name_taken: 'To obecna lub dawna nazwa partnera {partner}. Wybierz inną.',
  name_has_history:
    'To nazwa usuniętego partnera, którego historię nadal przechowujemy. Wybierz inną.',
};

/** Words a fault for the panel. `field` held the bad value, if that was not `name` or `origin`. */
export function explainPartner(field?: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof PartnerError)) throw error;
    const message = FAULTS[error.reason].replace('{partner}', () => error.subject);
    const [kind, about = ''] = error.reason.split('_');
    if (kind === 'bad') throw new ApiError('invalid', { errors: { [field ?? about]: message } });
    throw new ApiError(kind === 'no' ? 'not_found' : 'conflict', { message });
  };
}

export function partnerCalled(
  database: PartnerCollections,
  name: string,
): Promise<PartnerDocument> {
  return requirePartner(database, name).catch(explainPartner());
}
