import type { ReactElement, ReactNode } from 'react';
import { NEWS_PATHS, type NewsEntry } from '#contract/news';
import { serviceRoute } from '../routes';
import { Section } from '../sections/section';
import { useEdition, useSite } from '../site-context';

const LATEST = 3;

export function Day({ date }: { date: string }): ReactElement {
  const day = date.slice(0, 10);
  return <time dateTime={day}>{useEdition().typeset(day)}</time>;
}

function Teaser({ entry, Heading }: { entry: NewsEntry; Heading: 'h2' | 'h3' }): ReactElement {
  const { edition, route, today } = useSite();
  const { typeset, routes, pages } = edition;
  const { date, service, event } = entry.note;
  const page = serviceRoute(route.lang, service);
  return (
    <li>
      <Heading>
        <a href={entry.path}>{typeset(entry.title)}</a>
      </Heading>
      <p className="tag">
        <Day date={date} /> {page && <span>{routes[page.id].name}</span>}
      </p>
      <p className="text">{typeset(entry.lead)}</p>
      {event && event.startsAt.slice(0, 10) >= today && (
        <p className="event-day">
          {pages.news.captions.event}: <Day date={event.startsAt} />
        </p>
      )}
    </li>
  );
}

interface NoteListProps {
  entries: NewsEntry[];
  look: 'archive' | 'columns' | 'stacked';
}

export function NoteList({ entries, look }: NoteListProps): ReactElement {
  return (
    <ul className={`teasers items plain ${look} of-${entries.length}`}>
      {entries.map((entry) => (
        <Teaser key={entry.path} entry={entry} Heading={look === 'archive' ? 'h2' : 'h3'} />
      ))}
    </ul>
  );
}

/** The newest notes: on a service's page its own, and under a note the others. */
export function LatestNotes(): ReactNode {
  const { edition, route, news } = useSite();
  const { latest, captions } = edition.pages.news;
  const entries = news[route.lang]
    .filter(
      ({ note, path }) => path !== route.path && (!route.service || note.service === route.service),
    )
    .slice(0, LATEST);
  if (entries.length === 0) return null;
  const link = { label: captions.all, href: NEWS_PATHS[route.lang] };
  const isFull = entries.length === LATEST;
  return (
    <Section copy={{ ...latest, link }} layout={isFull ? 'wide' : 'split'}>
      <NoteList entries={entries} look={isFull ? 'columns' : 'stacked'} />
    </Section>
  );
}
