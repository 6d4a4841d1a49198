// The team and its proof, which the server and the panel treat apart from other content.
import { slotsOf, splitSlot, type ContentNode, type Edits, type Slot } from './content';
import { isHidden, nodeAt, valueAt, type Content } from './content-tree';

export const PEOPLE = 'team.people';
export const CERTIFICATES = 'certificates.documents';
export const REFERENCES = 'references.cases';

/** How long before a certificate expires the panel warns. */
export const CERTIFICATE_WARNING_DAYS = 45;

/** The key of the person that a slot is about. */
export const personOf = (slot: Slot): string | undefined =>
  /^team\.people\.[^.]+/.exec(splitSlot(slot)[1])?.[0];

export const peopleIn = (bySlot: Partial<Record<Slot, unknown>>): string[] => [
  ...new Set(slotsOf(bySlot).flatMap((slot) => personOf(slot) ?? [])),
];

export const personName = (edits: Edits, key: string): string =>
  edits[`value:${key}.name`]?.value ?? '';

export function itemsIn(content: Content, listKey: string): ContentNode[] {
  const list = nodeAt(content, listKey);
  return list?.kind === 'group' ? list.children.filter((item) => !isHidden(content, item)) : [];
}

/** A certificate holds through its last day. One with no date does not expire. */
export const hasExpired = (validUntil: string | undefined, today: string): boolean =>
  !!validUntil && validUntil < today;

export interface ExpiringCertificate {
  title: string;
  validUntil: string;
}

export function certificatesEnding(
  content: Content,
  from: string,
  to: string,
): ExpiringCertificate[] {
  return itemsIn(content, CERTIFICATES)
    .map(({ key }) => ({
      title: valueAt(content, `pl:${key}.title`) || valueAt(content, `en:${key}.title`),
      validUntil: valueAt(content, `value:${key}.validUntil`),
    }))
    .filter(({ validUntil }) => validUntil >= from && validUntil <= to);
}
