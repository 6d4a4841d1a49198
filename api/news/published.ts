import { inEachLanguage, type Language } from '#contract/language';
import { entryOf, NO_NEWS, type ListedNote, type News, type NewsEntry } from '#contract/news';
import type { Config } from '#platform/config/config';
import type { Database } from '#platform/db/database';
import type { NewsCollections, NoteDocument } from './collections';

export interface PublishedNews {
  /** The same object until a note is published, withdrawn or comes due. */
  current(): News;
  /** False until the database has answered once. */
  isLoaded(): boolean;
  readBody(entry: NewsEntry, lang: Language): Promise<string | undefined>;
  /** Reads what has changed. */
  refresh(): Promise<void>;
}

/** A note that has ever been published. */
type Known = Pick<NoteDocument, '_id' | 'listed' | 'createdAt'> & { changedAt: Date };

const KNOWN = { projection: { listed: 1, createdAt: 1, changedAt: 1 } };
const EVER = new Date(0);

function newestFirst(known: Iterable<Known>): ListedNote[] {
  const time = ({ listed }: Known) => listed?.publishedAt ?? '';
  return [...known]
    .sort((a, b) =>
      time(a) === time(b) ? +b.createdAt - +a.createdAt : time(a) < time(b) ? 1 : -1,
    )
    .flatMap(({ listed }) => listed ?? []);
}

/** Holds every published note in memory but for its body, so that lists need no database. */
export function createPublishedNews(
  { languages }: Config,
  database: Database<NewsCollections>,
): PublishedNews {
  const known = new Map<string, Known>();
  let lastChange = EVER;
  let isLoaded = false;
  let news = NO_NEWS;
  let staleAt = Infinity;
  let loading = Promise.resolve();

  function current(): News {
    if (Date.now() < staleAt) return news;
    const now = new Date().toISOString();
    const all = newestFirst(known.values());
    const due = all.filter(({ publishedAt }) => publishedAt <= now);
    staleAt = Date.parse(all.at(-due.length - 1)?.publishedAt ?? '') || Infinity;
    news = inEachLanguage((lang) =>
      languages.includes(lang) ? due.flatMap((note) => entryOf(note, lang) ?? []) : [],
    );
    return news;
  }

  async function readSince(since: Date): Promise<void> {
    const changed = await database.withinDeadline(() =>
      database.notes.find<Known>({ changedAt: { $gt: since } }, KNOWN).toArray(),
    );
    if (changed.length > 0 || (since === EVER && known.size > 0)) staleAt = 0;
    if (since === EVER) known.clear();
    lastChange = since;
    for (const note of changed) {
      known.set(note._id, note);
      if (note.changedAt > lastChange) lastChange = note.changedAt;
    }
  }

  async function load(): Promise<void> {
    await readSince(lastChange);
    isLoaded = true;
    // A deletion or a restore shows in the count alone.
    const count = await database.withinDeadline(() =>
      database.notes.countDocuments({ changedAt: { $gt: EVER } }),
    );
    if (count !== known.size) await readSince(EVER);
  }

  return {
    current,
    isLoaded: () => isLoaded,
    async readBody({ note }, lang) {
      const found = await database.withinDeadline(() =>
        database.notes.findOne({ _id: note.id }, { projection: { [`live.${lang}.body`]: 1 } }),
      );
      return found?.live?.[lang]?.body;
    },
    refresh() {
      // In turn, so that a slow read of an older state never lands last.
      loading = loading.then(load, load);
      return loading;
    },
  };
}
