import type { Filter } from 'mongodb';
import { cleanLine, countVisible } from '#contract/typed-text';
import { unlessDuplicate } from '#platform/db/errors';
import { OperatorError } from '#platform/operator-error';
import type { PartnerCollections, PartnerDocument } from './collections';
import { normalizeOrigin } from './origins';
import { forgetRefusals } from './refused-origins';

export const MAX_PARTNER_NAME = 100;

export type PartnerFault =
  | 'bad_name'
  | 'bad_origin'
  | 'no_partner'
  | 'no_origin'
  | 'origin_taken'
  | 'last_origin'
  | 'name_taken'
  | 'name_has_history';

/** `message` is for the command line; the panel words its own from `reason` and `subject`. */
export class PartnerError extends OperatorError {
  constructor(
    readonly reason: PartnerFault,
    /** The name or origin at fault; if it is taken, the partner that has it. */
    readonly subject: string,
    message: string,
  ) {
    super(message);
  }
}

export const nameKey = (name: string): string => cleanLine(name).toLowerCase();

/** A partner answers to every name that it has had. One from an older release has only its id. */
function named(name: string): Filter<PartnerDocument> {
  return { $or: [{ _id: nameKey(name) }, { nameKeys: nameKey(name) }] };
}

export function readName(typed: string): string {
  const name = cleanLine(typed);
  if (countVisible(name) > 0 && name.length <= MAX_PARTNER_NAME) return name;
  throw new PartnerError('bad_name', name, `A name has 1 to ${MAX_PARTNER_NAME} characters`);
}

export function nameTaken(name: string, owner: PartnerDocument): PartnerError {
  const message = `${name} is the present or an earlier name of the partner ${owner.name}`;
  return new PartnerError('name_taken', owner.name, message);
}

export function readOrigin(typed: string): string {
  const origin = normalizeOrigin(typed);
  if (origin) return origin;
  throw new PartnerError(
    'bad_origin',
    typed,
    `${JSON.stringify(typed)} is not an origin. Expected one like https://example.com or https://*.example.com`,
  );
}

function originTaken(origins: string[], owner: PartnerDocument): PartnerError {
  const taken = origins.filter((origin) => owner.origins.includes(origin)).join(', ');
  return new PartnerError('origin_taken', owner.name, `${taken} already belongs to ${owner.name}`);
}

/** Creates the partner, or adds the origins to the one of that name. */
export async function addPartner(
  database: PartnerCollections,
  typedName: string,
  typedOrigins: string[],
): Promise<PartnerDocument> {
  const name = readName(typedName);
  const origins = (typedOrigins.length > 0 ? typedOrigins : ['']).map(readOrigin);
  const known = await findPartnerByName(database, name);
  if (known && nameKey(known.name) !== nameKey(name)) throw nameTaken(name, known);
  const _id = known?._id ?? nameKey(name);
  const adding = database.partners.findOneAndUpdate(
    { _id },
    {
      $addToSet: { origins: { $each: origins } },
      $setOnInsert: { name, nameKeys: [_id], createdAt: new Date() },
    },
    { upsert: true, returnDocument: 'after' },
  );
  const partner = await unlessDuplicate(adding);
  if (!partner) {
    const owner = await database.partners.findOne({ _id: { $ne: _id }, origins: { $in: origins } });
    if (!owner) return addPartner(database, name, origins);
    throw originTaken(origins, owner);
  }
  await forgetRefusals(database, origins);
  return partner;
}

export function findPartnerByName(
  { partners }: PartnerCollections,
  name: string,
): Promise<PartnerDocument | null> {
  return partners.findOne(named(name));
}

export async function requirePartner(
  database: PartnerCollections,
  name: string,
): Promise<PartnerDocument> {
  const partner = await findPartnerByName(database, name);
  if (partner) return partner;
  const message = `No partner is called ${name}. See: npx reduta partner list`;
  throw new PartnerError('no_partner', name, message);
}

function requireOrigin({ name, origins }: PartnerDocument, origin: string): void {
  if (origins.includes(origin)) return;
  const message = `No partner ${name} has ${origin}. See: npx reduta partner list`;
  throw new PartnerError('no_origin', origin, message);
}

export const byName = (one: { name: string }, other: { name: string }): number =>
  one.name.localeCompare(other.name, 'pl');

export async function listPartners(database: PartnerCollections): Promise<PartnerDocument[]> {
  return (await database.partners.find().sort({ _id: 1 }).toArray()).sort(byName);
}

export function listPartnerIds({ partners }: PartnerCollections): Promise<string[]> {
  return partners.distinct('_id');
}

/** Puts one origin in the place of another, in one write. */
export async function changePartnerOrigin(
  database: PartnerCollections,
  name: string,
  origin: string,
  newOrigin: string,
): Promise<PartnerDocument> {
  for (;;) {
    const partner = await requirePartner(database, name);
    const owner = await database.partners.findOne({ origins: newOrigin });
    if (owner && newOrigin !== origin) throw originTaken([newOrigin], owner);
    requireOrigin(partner, origin);
    const update = { $set: { 'origins.$': newOrigin } };
    const changing = database.partners.updateOne({ _id: partner._id, origins: origin }, update);
    // If someone has just taken it, the next round says who.
    if (!(await unlessDuplicate(changing))?.matchedCount) continue;
    await forgetRefusals(database, [newOrigin]);
    return partner;
  }
}

/** The last origin stays, so that no partner is removed by accident. */
export async function removePartnerOrigin(
  database: PartnerCollections,
  name: string,
  origin: string,
): Promise<PartnerDocument> {
  const partner = await database.partners.findOneAndUpdate(
    { ...named(name), origins: origin, 'origins.1': { $exists: true } },
    { $pull: { origins: origin } },
  );
  if (partner) return partner;
  requireOrigin(await requirePartner(database, name), origin);
  throw new PartnerError('last_origin', origin, `${origin} is the only origin of ${name}`);
}
