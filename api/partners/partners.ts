import { cleanLine, countVisible } from '../contract/typed-text';
import { isDuplicateKey } from '../platform/db/errors';
import { OperatorError } from '../platform/operator-error';
import type { PartnerCollections, PartnerDocument } from './collections';
import { normalizeOrigin } from './origins';
import { forgetRefusals } from './refused-origins';

export const MAX_PARTNER_NAME = 100;

/** `message` is for the command line; the panel words its own from `reason` and `subject`. */
export class PartnerError extends OperatorError {
  constructor(
    readonly reason: 'bad_name' | 'bad_origin' | 'origin_taken',
    /** The origin at fault, or for `origin_taken` the partner that has it. */
    readonly subject: string,
    message: string,
  ) {
    super(message);
  }
}

const partnerId = (name: string): string => cleanLine(name).toLowerCase();

function readOrigin(typed: string): string {
  const origin = normalizeOrigin(typed);
  if (origin) return origin;
  throw new PartnerError(
    'bad_origin',
    typed,
    `${JSON.stringify(typed)} is not an origin. Expected one like https://example.com or https://*.example.com`,
  );
}

/** Creates the partner, or adds the origins to the one of that name. */
export async function addPartner(
  database: PartnerCollections,
  typedName: string,
  typedOrigins: string[],
): Promise<PartnerDocument> {
  const name = cleanLine(typedName);
  if (countVisible(name) === 0 || name.length > MAX_PARTNER_NAME) {
    throw new PartnerError('bad_name', name, `A name has 1 to ${MAX_PARTNER_NAME} characters`);
  }
  const origins = (typedOrigins.length > 0 ? typedOrigins : ['']).map(readOrigin);
  const _id = partnerId(name);
  try {
    const partner = await database.partners.findOneAndUpdate(
      { _id },
      { $addToSet: { origins: { $each: origins } }, $setOnInsert: { name, createdAt: new Date() } },
      { upsert: true, returnDocument: 'after' },
    );
    await forgetRefusals(database, origins);
    return partner as PartnerDocument;
  } catch (error) {
    if (!isDuplicateKey(error)) throw error;
    const owner = await database.partners.findOne({ _id: { $ne: _id }, origins: { $in: origins } });
    if (!owner) return addPartner(database, name, origins);
    const taken = origins.filter((origin) => owner.origins.includes(origin)).join(', ');
    throw new PartnerError('origin_taken', owner.name, `${taken} already belongs to ${owner.name}`);
  }
}

export function findPartnerByName(
  { partners }: PartnerCollections,
  name: string,
): Promise<PartnerDocument | null> {
  return partners.findOne({ _id: partnerId(name) });
}

export function listPartners(database: PartnerCollections): Promise<PartnerDocument[]> {
  return database.partners.find().sort({ _id: 1 }).toArray();
}

/** False if there is no such partner. Its messages stay. */
export async function removePartner(database: PartnerCollections, name: string): Promise<boolean> {
  return (await database.partners.deleteOne({ _id: partnerId(name) })).deletedCount > 0;
}

/** Removing a partner's last origin removes the partner. False if it had no such origin. */
export async function removePartnerOrigin(
  { partners }: PartnerCollections,
  name: string,
  typedOrigin: string,
): Promise<boolean> {
  const origin = readOrigin(typedOrigin);
  const _id = partnerId(name);
  const pulled = await partners.updateOne(
    { _id, origins: origin, 'origins.1': { $exists: true } },
    { $pull: { origins: origin } },
  );
  if (pulled.modifiedCount > 0) return true;
  return (await partners.deleteOne({ _id, origins: [origin] })).deletedCount > 0;
}
