import type { ReactElement } from 'react';
import { isValid } from '#contract/content-values';
import type { NewsEntry, NoteEvent } from '#contract/news';
import { Byline } from '../proof/person';
import { serviceRoute } from '../routes';
import { Actions } from '../sections/actions';
import { FormShortcut } from '../sections/form-shortcut';
import { PromiseList } from '../sections/promise-list';
import { Section } from '../sections/section';
import { useSite } from '../site-context';
import { NoteBody } from './note-body';
import { Day, LatestNotes } from './note-list';

function EventCard({ event }: { event: NoteEvent }): ReactElement {
  const { edition, today } = useSite();
  const { captions } = edition.pages.news;
  const { startsAt, place, registrationUrl } = event;
  const isOver = startsAt.slice(0, 10) < today;
  return (
    <div className="sheet event-card">
      <div>
        <p className="label">{captions.event}</p>
        <p className="event-time">
          <Day date={startsAt} />, {startsAt.slice(11, 16)} <small>{captions.localTime}</small>
        </p>
        <p>{edition.typeset(place) || captions.online}</p>
      </div>
      {isOver && <p className="note">{captions.over}</p>}
      {!isOver && isValid('address', registrationUrl) && (
        <a className="button" href={registrationUrl} rel="noreferrer">
          {captions.register}
        </a>
      )}
    </div>
  );
}

export function NotePage({ entry, body }: { entry: NewsEntry; body?: string }): ReactElement {
  const { edition, route, header, company, author } = useSite();
  const { typeset, routes, shell } = edition;
  const { hero, captions, invitation } = edition.pages.news;
  const { note } = entry;
  const service = serviceRoute(route.lang, note.service);
  return (
    <div className="note-page">
      <article>
        <div className="hero wrap">
          <div>
            <p className="label">{note.event ? captions.event : hero.label}</p>
            <h1>{typeset(entry.title)}</h1>
            <p className="lead">{typeset(entry.lead)}</p>
          </div>
        </div>
        <div className="wrap">
          <div className="note-columns">
            <div className="note-facts">
              {author ? <Byline person={author} /> : <strong>{company.name}</strong>}
              <p className="note">
                {captions.published}: <Day date={note.date} />
                {service && (
                  <span>
                    {captions.service}: <a href={service.path}>{routes[service.id].name}</a>
                  </span>
                )}
              </p>
            </div>
            <div className="note-body">
              {note.event && <EventCard event={note.event} />}
              {body === undefined ? (
                <p className="callout">{captions.unavailable}</p>
              ) : (
                <NoteBody markdown={body} />
              )}
            </div>
          </div>
        </div>
      </article>
      <FormShortcut />
      <Section copy={{ label: shell.nextStep, ...invitation }} tone="sunken">
        <PromiseList />
        <Actions links={[{ label: shell.toForm, href: header.formHref }]} />
      </Section>
      <LatestNotes />
    </div>
  );
}
