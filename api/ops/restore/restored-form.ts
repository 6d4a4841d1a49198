import type { Document } from 'mongodb';
import type { UserDocument } from '../../auth/collections';
import type { BannerVersionDocument } from '../../banners/collections';
import { bannerKey } from '../../banners/script-data';
import { makeRoomForVersion } from '../../banners/versions';
import type { ShownTextsDocument } from '../../consent/collections';
import type { ContentVersionDocument } from '../../content/collections';
import { withoutPeople } from '../../content/people';
import type { Draft } from '#contract/panel-content';
import { deliveriesAfterRestore } from '../../delivery/after-restore';
import type { MessageDocument } from '../../enquiries/collections';
import { expiryAfterRestore } from '../../enquiries/handled-days';
import type { NoteDocument } from '../../news/collections';
import { pathsOf } from '../../news/listing';
import type { PartnerDocument } from '../../partners/collections';
import type { WasDeleted } from '#platform/db/deletions';
import type { Features } from '../../app/features';

export interface Restoring extends Features {
  /** When the backup was made. */
  madeAt: Date;
  wasDeleted: WasDeleted;
  /** What the operator has to mend afterwards. */
  toMend: string[];
}

interface Identifiers {
  _id: string;
  username?: string;
  partnerId?: string;
  noteId?: string;
  createdAt?: Date;
}

/** A partner's scans, schedule and draft go with it. Its banner's versions outlive it. */
export function isDeleted(
  { wasDeleted, madeAt }: Restoring,
  collection: string,
  document: Document,
): boolean {
  const { _id, username, partnerId, noteId, createdAt = madeAt } = document as Identifiers;
  if (collection === 'contact_messages') return wasDeleted(collection, _id);
  if (noteId) return wasDeleted('news', noteId, createdAt);
  const owner = { scans: partnerId, scan_schedules: _id, banner_drafts: _id }[collection];
  // An account goes by its name: one made after a loss of the database has another id.
  const id = collection === 'users' ? username : _id;
  return (
    wasDeleted(collection, String(id), createdAt) ||
    (owner !== undefined && wasDeleted('partners', owner, createdAt))
  );
}

/** A link may have been used since, and a password or a role taken away. */
function restoredAccount(
  { wasDeleted, madeAt, toMend }: Restoring,
  { passwordLink, password, ...user }: UserDocument,
): UserDocument {
  if (!password || !wasDeleted('access', user._id, madeAt)) return { ...user, password };
  toMend.push(
    `The password, role or second factor of ${user.username} changed after the backup, so the account is locked. Check its role, then: npx reduta user passwd ${user.username}`,
  );
  return user;
}

function restoredPartner(
  { wasDeleted, madeAt, toMend }: Restoring,
  partner: PartnerDocument,
): PartnerDocument {
  const isKept = (origin: string) => !wasDeleted('origins', `${partner._id} ${origin}`, madeAt);
  const origins = partner.origins.filter(isKept);
  if (origins.length < partner.origins.length) {
    toMend.push(
      `An address of ${partner.name} was removed or changed after the backup. Check its addresses.`,
    );
  }
  // Every partner has an origin of its own, so one that is left with none gets a stand-in.
  const standIn = `https://brak-adresu-${bannerKey(partner._id)}.invalid`;
  return { ...partner, origins: origins.length > 0 ? origins : [standIn] };
}

/** Words that arrived after a loss of the database may have taken the slot. */
async function restoredTexts(
  { database }: Restoring,
  texts: ShownTextsDocument,
): Promise<ShownTextsDocument> {
  const taken = await database.consentTexts.distinct('slot', { origin: texts.origin });
  return taken.includes(texts.slot) ? { ...texts, slot: Math.max(...taken) + 1 } : texts;
}

/** A note that was published after a loss of the database may have taken an address. */
async function restoredNote(
  { database, toMend }: Restoring,
  note: NoteDocument,
): Promise<NoteDocument> {
  const taken = await database.notes.distinct('paths', { paths: { $in: note.paths } });
  const paths = note.paths.filter((path) => !taken.includes(path));
  const lost = note.live && pathsOf(note.live).find((path) => taken.includes(path));
  if (!lost) return { ...note, paths, listed: note.listed && { ...note.listed, paths } };
  toMend.push(`Another note is now at ${lost}, so the backup's note is a draft in the panel.`);
  return { ...note, paths, draft: note.draft ?? note.live, live: undefined, listed: undefined };
}

/** Each of these is placed among those inserted before it. */
export const ONE_BY_ONE = ['banner_versions', 'consent_texts'];

/** A document of a backup, as it may enter a database that has lived on since. */
export async function restoredForm(
  restoring: Restoring,
  collection: string,
  document: Document,
): Promise<Document> {
  switch (collection) {
    case 'contact_messages': {
      const message = document as MessageDocument;
      const expiresAt = expiryAfterRestore(restoring, message);
      return { ...message, ...deliveriesAfterRestore(message), expiresAt };
    }
    case 'users':
      return restoredAccount(restoring, document as UserDocument);
    case 'partners':
      return restoredPartner(restoring, document as PartnerDocument);
    case 'consent_texts':
      return restoredTexts(restoring, document as ShownTextsDocument);
    case 'content_versions': {
      const { _id, edits } = document as ContentVersionDocument;
      const isErased = (key: string) => restoring.wasDeleted('people', key, new Date(_id));
      return { ...document, edits: withoutPeople(edits, isErased) };
    }
    case 'content_draft': {
      const isErased = (key: string) => restoring.wasDeleted('people', key, restoring.madeAt);
      return { ...document, changes: withoutPeople((document as Draft).changes, isErased) };
    }
    case 'news':
      return restoredNote(restoring, document as NoteDocument);
    case 'files':
      // What mentions it may be restored after it, so the wait before a sweep begins again.
      return { ...document, unusedSince: undefined };
    case 'banner_versions': {
      const version = await makeRoomForVersion(
        restoring.database,
        document as BannerVersionDocument,
      );
      return { ...document, version };
    }
    default:
      return document;
  }
}
