import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { Person } from '../content/proof-lists';
import { routesOf } from '../routes';
import { Section } from '../sections/section';
import { useEdition, useSite } from '../site-context';
import { Text } from '../text/text';
import { Byline, Portrait } from './person';
import { peopleOf } from './shown';

/** So few fit beside the section's heading. */
const FEW = 2;

const leads = ({ services }: Person, service = ''): boolean =>
  !!service && services.split(' ').includes(service);

function Member({ person, hasPortrait }: { person: Person; hasPortrait: boolean }): ReactElement {
  const { edition, route } = useSite();
  const { typeset, routes, pages } = edition;
  const qualifications = person.qualifications.split(/\s*;\s*/).filter(Boolean);
  const led = routesOf(route.lang, 'service').filter(({ service }) => leads(person, service));
  return (
    <li>
      {hasPortrait && <Portrait person={person} width={176} />}
      <div className="member-name">
        <h3>{typeset(person.name)}</h3>
        <p className="tag">{person.role}</p>
      </div>
      <div className="member-about">
        {person.bio && (
          <p>
            <Text>{person.bio}</Text>
          </p>
        )}
        {qualifications.length > 0 && (
          <ul className="qualifications plain">
            {qualifications.map((qualification, index) => (
              <li key={index}>{qualification}</li>
            ))}
          </ul>
        )}
        {led.length > 0 && (
          <p className="note">
            {pages.team.captions.leads}:{' '}
            {led.map(({ id, path }, index) => (
              <Fragment key={id}>
                {index > 0 && ', '}
                <a href={path}>{routes[id].name}</a>
              </Fragment>
            ))}
          </p>
        )}
      </div>
    </li>
  );
}

export function Team(): ReactNode {
  const edition = useEdition();
  const people = peopleOf(edition);
  if (people.length === 0) return null;
  // A row of initials and no face would look like pictures that failed to load.
  const hasPortraits = people.some(({ photo }) => photo);
  return (
    <Section copy={edition.pages.team} layout={people.length > FEW ? 'wide' : 'split'}>
      <ul className={`team plain of-${people.length}${hasPortraits ? ' with-portraits' : ''}`}>
        {people.map((person, index) => (
          <Member key={index} person={person} hasPortrait={hasPortraits} />
        ))}
      </ul>
    </Section>
  );
}

/** Whoever leads the page's service, to stand beside its form. */
export function ServiceLeads(): ReactNode {
  const { edition, route } = useSite();
  const people = peopleOf(edition).filter((person) => leads(person, route.service));
  if (people.length === 0) return null;
  return (
    <div className="service-leads">
      <h3 className="tag">
        {edition.pages.team.captions[people.length > 1 ? 'serviceLeads' : 'serviceLead']}
      </h3>
      {people.map((person, index) => (
        <Byline key={index} person={person} />
      ))}
    </div>
  );
}
