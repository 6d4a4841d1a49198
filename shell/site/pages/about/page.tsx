import type { ReactElement } from 'react';
import { RampartProfile } from './rampart-profile';
import { Certificates } from '../../proof/certificates';
import { Team } from '../../proof/team';
import { Enquiry } from '../../sections/enquiry';
import { Hero } from '../../sections/hero';
import { Items } from '../../sections/items';
import { Section } from '../../sections/section';
import { useEdition } from '../../site-context';

export function AboutPage(): ReactElement {
  const copy = useEdition().pages.about;
  return (
    <>
      <Hero copy={copy.hero}>
        <RampartProfile />
      </Hero>
      <Section copy={copy.principles} layout="wide" tone="ink">
        <Items items={copy.principles.items} look="columns" />
      </Section>
      <Team />
      <Certificates />
      <Section copy={copy.practice}>
        <Items items={copy.practice.items} look="rows" />
      </Section>
      <Section copy={copy.clients} layout="wide">
        <Items items={copy.clients.items} look="cards" />
      </Section>
      <Enquiry copy={copy.enquiry} />
    </>
  );
}
