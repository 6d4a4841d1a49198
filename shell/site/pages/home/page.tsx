import type { ReactElement } from 'react';
import { phoneHref } from '#contract/company';
import { CONTACT_PATHS } from '#contract/site-paths';
import { Icon } from '../../layout/icon';
import { LatestNotes } from '../../news/note-list';
import { References } from '../../proof/references';
import { Actions } from '../../sections/actions';
import { FormShortcut } from '../../sections/form-shortcut';
import { Hero } from '../../sections/hero';
import { Items } from '../../sections/items';
import { NextDeadline } from '../../sections/next-deadline';
import { PromiseList } from '../../sections/promise-list';
import { Section } from '../../sections/section';
import { useEdition, useSite } from '../../site-context';
import { Text } from '../../text/text';
import { ServiceFort } from './service-fort';

export function HomePage(): ReactElement {
  const { typeset, pages } = useEdition();
  const { hero, regulations, audits, training, advice, drones, contact } = pages.home;
  const {
    company: { phone },
    route,
  } = useSite();
  const acts = Object.values(regulations);
  return (
    <div className="home">
      <Hero copy={hero} notice={<NextDeadline of={['nis2', 'aiAct']} />}>
        <ServiceFort />
      </Hero>
      {acts.length > 0 && (
        <div className="ink">
          <ul className="key-facts regulations wrap">
            {acts.map(({ name, href, text }, index) => (
              <li key={index}>
                <a href={href}>
                  {name}
                  <Icon name="arrow" />
                </a>
                <p>
                  <Text>{text}</Text>
                </p>
              </li>
            ))}
          </ul>
        </div>
      )}
      <Section copy={audits}>
        <Items items={audits.items} look="rows" />
      </Section>
      <Section copy={training} layout="wide" tone="sunken">
        <Items items={training.items} look="cards" />
      </Section>
      <Section copy={advice}>
        <Items items={advice.items} look="columns" />
      </Section>
      <Section copy={drones} tone="ink">
        <Items items={drones.items} look="steps" />
      </Section>
      <References />
      <LatestNotes />
      <FormShortcut />
      <Section copy={contact}>
        <PromiseList />
        <Actions
          links={[
            { label: contact.buttons.write, href: CONTACT_PATHS[route.lang] },
            { label: `${contact.buttons.call} ${typeset(phone)}`, href: phoneHref(phone) },
          ]}
        />
      </Section>
    </div>
  );
}
