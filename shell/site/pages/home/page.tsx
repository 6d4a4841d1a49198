import type { ReactElement } from 'react';
import { phoneHref } from '#contract/company';
import { Icon } from '../../layout/icon';
import { Actions } from '../../sections/actions';
import { Hero } from '../../sections/hero';
import { Items } from '../../sections/items';
import { PromiseList } from '../../sections/promise-list';
import { Section } from '../../sections/section';
import { useEdition, useSite } from '../../site-context';
import { ServiceFort } from './service-fort';

export function HomePage(): ReactElement {
  const { typeset, routes, pages } = useEdition();
  const { hero, regulations, audits, training, advice, drones, contact, contactActions } =
    pages.home;
  const { phone } = useSite().company;
  return (
    <div className="home">
      <Hero copy={hero}>
        <ServiceFort />
      </Hero>
      <div className="ink">
        <ul className="key-facts regulations wrap">
          {regulations.map(({ name, href, text }) => (
            <li key={name}>
              <a href={href}>
                {name}
                <Icon name="arrow" />
              </a>
              <p>{typeset(text)}</p>
            </li>
          ))}
        </ul>
      </div>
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
      <Section copy={contact}>
        <PromiseList />
        <Actions
          links={[
            { label: contactActions.write, href: routes.contact.path },
            { label: `${contactActions.call} ${phone}`, href: phoneHref(phone) },
          ]}
        />
      </Section>
    </div>
  );
}
