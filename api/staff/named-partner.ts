import * as z from 'zod/mini';
import type { PartnerCollections, PartnerDocument } from '../partners/collections';
import { findPartnerByName } from '../partners/partners';
import { ApiError } from '#platform/http/api-error';
import { text } from '#platform/http/fields';

export const partnerSchema = z.object({ partner: text(1000) });

export async function partnerCalled(
  database: PartnerCollections,
  name: string,
): Promise<PartnerDocument> {
  const partner = await findPartnerByName(database, name);
  if (partner) return partner;
  throw new ApiError('not_found', { message: 'Tego partnera nie ma już na liście.' });
}
