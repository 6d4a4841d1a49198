// Every change to a note. They take turns, so no two notes get one address.
import type { AuditEntry } from '#contract/audit';
import { filesIn } from '#contract/files';
import { LANGUAGES } from '#contract/language';
import { notePath, type Note } from '#contract/news';
import { noteFaults, type NoteFaults } from '#contract/note-faults';
import { CONTENT_VERSION_MONTHS } from '#contract/retention';
import { foldText } from '#contract/typed-text';
import type { Database } from '#platform/db/database';
import { inTurn } from '#platform/db/lease';
import { ApiError } from '#platform/http/api-error';
import { addMonths } from '#platform/time';
import type { NewsCollections, NoteDocument } from './collections';
import { filesOf, listingOf, pathsOf } from './listing';

export interface NewsParts {
  database: Database<NewsCollections>;
  audit(entry: AuditEntry): Promise<void>;
  missingFiles(names: string[]): Promise<string[]>;
}

export interface NoteTarget {
  id: string;
  /** The one that the editor began from, or 0 for a new note. Without it, any will do. */
  revision?: number;
  by: string;
  tab?: string;
}

type Change = Partial<Omit<NoteDocument, '_id'>>;

const isSame = (a?: Note, b?: Note): boolean => JSON.stringify(a) === JSON.stringify(b);

function requireRevision(
  stored: NoteDocument | null,
  { revision, tab }: NoteTarget,
  note: Note,
): void {
  if (revision === undefined || revision === (stored?.revision ?? 0)) return;
  // Only the answer to the editor's own last change was lost.
  if ((tab && tab === stored?.tab) || isSame(note, stored?.draft ?? stored?.live)) return;
  const message = stored
    ? `Ten wpis został w międzyczasie zmieniony (${stored.savedBy}).`
    : 'Ten wpis został w międzyczasie usunięty.';
  throw new ApiError('conflict', { message });
}

async function store(
  { notes }: NewsCollections,
  stored: NoteDocument | null,
  { id, by, tab }: NoteTarget,
  change: Change,
): Promise<NoteDocument> {
  const { draft, live } = { ...stored, ...change };
  const { date, pl, en } = (draft ?? live) as Note;
  const document: NoteDocument = {
    ...{ _id: id, paths: [], createdAt: new Date(), ...stored, ...change },
    revision: (stored?.revision ?? 0) + 1,
    files: filesOf(draft, live),
    date,
    titles: foldText(`${pl.title} ${en?.title ?? ''}`),
    savedBy: by,
    tab,
  };
  await notes.replaceOne({ _id: id }, document, { upsert: true });
  return document;
}

function withNote<Result>(
  { database }: NewsParts,
  target: NoteTarget,
  note: Note,
  work: (stored: NoteDocument | null) => Promise<Result>,
): Promise<Result> {
  return inTurn(database, 'news', async () => {
    const stored = await database.notes.findOne({ _id: target.id });
    requireRevision(stored, target, note);
    return work(stored);
  });
}

/** Whoever gave no revision has not seen the changes that a colleague is drafting. */
const unseenDraft = (stored: NoteDocument | null, { revision }: NoteTarget): Note | undefined =>
  revision === undefined && stored?.live ? stored.draft : undefined;

/** Later than the last, even if this machine's clock is behind another's. */
async function nextChange({ notes }: NewsCollections): Promise<Date> {
  const last = await notes.findOne({}, { sort: { changedAt: -1 }, projection: { changedAt: 1 } });
  return new Date(Math.max(Date.now(), Number(last?.changedAt ?? 0) + 1));
}

async function retireVersions(database: NewsCollections, noteId: string, before: Date) {
  await database.noteVersions.updateMany(
    { noteId, createdAt: { $lt: before }, expiresAt: { $exists: false } },
    { $set: { expiresAt: addMonths(new Date(), CONTENT_VERSION_MONTHS) } },
  );
}

async function faultsOf(parts: NewsParts, id: string, note: Note): Promise<NoteFaults> {
  const faults = noteFaults(note);
  for (const lang of LANGUAGES) {
    const text = note[lang];
    if (!text) continue;
    const taken = { _id: { $ne: id }, paths: notePath(lang, text.slug) };
    if (await parts.database.notes.countDocuments(taken))
      faults[`${lang}.slug`] = 'Ten adres należy albo należał do innego wpisu. Wybierz inny.';
    if ((await parts.missingFiles(filesIn(text.body))).length > 0)
      faults[`${lang}.body`] = 'Jednego z obrazów nie ma już na serwerze. Dodaj go ponownie.';
  }
  return faults;
}

export function publishNote(
  parts: NewsParts,
  target: NoteTarget,
  note: Note,
): Promise<NoteDocument> {
  const { database } = parts;
  const { id, by } = target;
  return withNote(parts, target, note, async (stored) => {
    const errors = (await faultsOf(parts, id, note)) as Record<string, string>;
    if (Object.keys(errors).length > 0)
      throw new ApiError('invalid', { message: 'Popraw zaznaczone pola.', errors });
    const changedAt = await nextChange(database);
    const paths = [...new Set([...(stored?.paths ?? []), ...pathsOf(note)])];
    const document = await store(database, stored, target, {
      ...{ live: note, listed: listingOf(id, note, paths, changedAt), paths, changedAt },
      draft: unseenDraft(stored, target),
    });
    await database.noteVersions.insertOne({
      _id: `${id} ${changedAt.toISOString()}`,
      ...{ noteId: id, note, files: filesOf(note), publishedBy: by, createdAt: changedAt },
    });
    await retireVersions(database, id, changedAt);
    await parts.audit({ action: 'publish_note', actor: by, count: 1 });
    return document;
  });
}

/** Keeps the note as a draft, and takes it off the site if it is there. */
export function withdrawNote(
  parts: NewsParts,
  target: NoteTarget,
  draft: Note,
): Promise<NoteDocument> {
  const { database } = parts;
  return withNote(parts, target, draft, async (stored) => {
    if (!stored?.live) return store(database, stored, target, { draft });
    const changedAt = await nextChange(database);
    const offline = {
      draft: unseenDraft(stored, target) ?? draft,
      live: undefined,
      listed: undefined,
      changedAt,
    };
    const document = await store(database, stored, target, offline);
    await retireVersions(database, target.id, changedAt);
    await parts.audit({ action: 'withdraw_note', actor: target.by, count: 1 });
    return document;
  });
}

/** Visitors see no change. A draft that says what is published is no draft. */
export function saveDraft(parts: NewsParts, target: NoteTarget, note: Note): Promise<NoteDocument> {
  return withNote(parts, target, note, (stored) => {
    const draft = isSame(note, stored?.live) ? undefined : note;
    return store(parts.database, stored, target, { draft });
  });
}

/** So that whoever later gets an erased person's key does not sign their notes. */
export function forgetAuthors(database: NewsParts['database'], authors: string[]): Promise<void> {
  const signed = { $in: authors };
  return inTurn(database, 'news', async () => {
    for (const _id of await database.notes.distinct('_id', { 'live.author': signed })) {
      const $set = { changedAt: await nextChange(database) };
      await database.notes.updateOne(
        { _id },
        { $set, $unset: { 'live.author': 1, 'listed.author': 1 } },
      );
    }
    await database.notes.updateMany({ 'draft.author': signed }, { $unset: { 'draft.author': 1 } });
    await database.noteVersions.updateMany(
      { 'note.author': signed },
      { $unset: { 'note.author': 1 } },
    );
  });
}

export function deleteNote(parts: NewsParts, target: NoteTarget): Promise<void> {
  const { database } = parts;
  return inTurn(database, 'news', async () => {
    if (!(await database.notes.countDocuments({ _id: target.id }))) throw new ApiError('not_found');
    await database.recordDeletions('news', [target.id]);
    await database.noteVersions.deleteMany({ noteId: target.id });
    await database.notes.deleteOne({ _id: target.id });
    await parts.audit({ action: 'delete_note', actor: target.by, count: 1 });
  });
}
