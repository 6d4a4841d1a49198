import type { Context } from 'koa';
import * as z from 'zod/mini';
import { listingOf } from '../news/listing';
import { listNotes, listNoteVersions, noteView } from '../news/views';
import { deleteNote, publishNote, saveDraft, withdrawNote, type NoteTarget } from '../news/write';
import { cleanCopy } from '#contract/content-edits';
import { resolveContent } from '#contract/content-tree';
import { isValid } from '#contract/content-values';
import { LANGUAGES } from '#contract/language';
import { markdownExcess } from '#contract/markdown-limits';
import { entryOf, NOTE_LIMITS, type Note } from '#contract/news';
import { isDayAndTime } from '#contract/note-faults';
import type { NoteChoices } from '#contract/panel-news';
import { itemsIn, PEOPLE, personName } from '#contract/proof';
import { SERVICES } from '#contract/services';
import { cleanText } from '#contract/typed-text';
import { ApiError } from '#platform/http/api-error';
import { oneOf, parseFields, readFields, text } from '#platform/http/fields';
import { warsawDay } from '#platform/time';
import { shownInWarsaw } from '#platform/warsaw-days';
import type { StaffParts, StaffRouter, StaffState } from './parts';
import { needs } from './permissions';

// A draft may break a note's limits for a while, so only what is far past them is refused here.
const line = z.pipe(text(2000), z.transform(cleanCopy));
const body = z.pipe(text(NOTE_LIMITS.body * 1.5), z.transform(cleanText));

/** A moment with an offset, as a program sends it, becomes Warsaw time. */
function inWarsaw(typed: string): string {
  const [, local = ''] = /^(.{16})[\d:.]*(Z|[+-]\d\d:\d\d)$/.exec(typed) ?? [];
  const isMoment = isDayAndTime(local) && !Number.isNaN(Date.parse(typed));
  return isMoment ? shownInWarsaw(new Date(typed)) : typed;
}
const moment = z.pipe(line, z.transform(inWarsaw));

const noteText = z.object({ slug: line, title: line, lead: line, body }, 'Oczekiwano obiektu');
const event = z.object(
  { startsAt: moment, registrationUrl: line, place: z._default(line, '') },
  'Oczekiwano obiektu',
);
const noteFields = {
  date: moment,
  pl: noteText,
  en: z.nullish(noteText),
  author: z.nullish(text(60).check(z.regex(/^([a-z]+-[a-z\d]+)?$/, 'Wybierz osobę z zespołu'))),
  service: z.nullish(oneOf(SERVICES)),
  event: z.nullish(event),
};
const revision = z.optional(z.int('Oczekiwano numeru wersji'));
const draftSchema = z.object({ ...noteFields, revision, tab: z.optional(text(30)) });
const noteSchema = z.extend(draftSchema, { published: z.boolean('Oczekiwano true lub false') });
const idSchema = z.object({
  id: z.string().check(z.regex(/^[\w-]{1,64}$/, 'Do 64 liter, cyfr i łączników')),
});
const listSchema = z.object({
  search: z._default(text(200), ''),
  page: z._default(z.pipe(z.coerce.number(), z.int().check(z.gte(1), z.lte(1e5))), 1),
});

function noteOf({ date, pl, en, author, service, event }: z.infer<typeof draftSchema>): Note {
  return {
    date,
    pl,
    en: en ?? undefined,
    author: author || undefined,
    service: service ?? undefined,
    event: event ?? undefined,
  };
}

/** A draft may lack what a page cannot do without. */
function previewable(note: Note): Note {
  const { date, event } = note;
  return {
    ...note,
    date: isValid('date', date) || isDayAndTime(date) ? date : warsawDay(new Date()),
    event: event && isDayAndTime(event.startsAt) ? event : undefined,
  };
}

export function addNewsRoutes(router: StaffRouter, parts: StaffParts): void {
  const { database, site } = parts;
  const idOf = (ctx: Context) => parseFields(idSchema, ctx.params).id;
  const targetOf = (ctx: Context, seen: Pick<NoteTarget, 'revision' | 'tab'>): NoteTarget => ({
    id: idOf(ctx),
    revision: seen.revision,
    tab: seen.tab,
    by: (ctx.state as StaffState).principal.username,
  });
  // So that this process shows it by the time that its publisher looks. A failure is retried.
  const refresh = () => parts.news.refresh().catch(() => undefined);

  async function stored(ctx: Context) {
    const found = await database.notes.findOne({ _id: idOf(ctx) });
    if (!found) throw new ApiError('not_found');
    return found;
  }

  router.get('/note-choices', needs('content'), (ctx) => {
    const published = resolveContent(site.outline(), parts.content.current().edits);
    const people = itemsIn(published, PEOPLE).map(({ key, name }) => ({
      id: name,
      name: personName(published.edits, key),
    }));
    ctx.body = { languages: published.languages, people } satisfies NoteChoices;
  });

  router.get('/news', needs('content'), async (ctx) => {
    const { search, page } = parseFields(listSchema, ctx.query);
    ctx.body = await listNotes(database, search, page);
  });

  router.get('/news/:id', needs('content'), async (ctx) => {
    ctx.body = noteView(await stored(ctx));
  });

  router.put('/news/:id', needs('content'), async (ctx) => {
    const fields = await readFields(ctx, noteSchema);
    const write = fields.published ? publishNote : withdrawNote;
    ctx.body = noteView(await write(parts, targetOf(ctx, fields), noteOf(fields)));
    await refresh();
  });

  router.put('/news/:id/draft', needs('content'), async (ctx) => {
    const fields = await readFields(ctx, draftSchema);
    ctx.body = noteView(await saveDraft(parts, targetOf(ctx, fields), noteOf(fields)));
  });

  router.delete('/news/:id', needs('content'), async (ctx) => {
    await deleteNote(parts, targetOf(ctx, {}));
    await refresh();
    ctx.status = 204;
  });

  router.get('/news/:id/versions', needs('content'), async (ctx) => {
    ctx.body = { versions: await listNoteVersions(database, idOf(ctx)) };
  });

  router.get('/news/:id/page', needs('content'), async (ctx) => {
    const { lang } = parseFields(z.object({ lang: z._default(oneOf(LANGUAGES), 'pl') }), ctx.query);
    const { _id, draft, live } = await stored(ctx);
    const note = previewable((draft ?? live) as Note);
    const entry = entryOf(listingOf(_id, note, [], new Date()), lang);
    if (!entry) throw new ApiError('not_found');
    const markdown = note[lang]?.body ?? '';
    const { html, headers } = site.previewNote(lang, entry, markdownExcess(markdown) ?? markdown);
    ctx.set(headers);
    ctx.type = 'html';
    ctx.body = html;
  });
}
