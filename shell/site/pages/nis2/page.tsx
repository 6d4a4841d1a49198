import type { ReactElement } from 'react';
import { IncidentClock } from './incident-clock';
import { Timeline } from '../../sections/timeline';
import { Checklists } from '../../sections/checklist';
import { Enquiry } from '../../sections/enquiry';
import { Faq } from '../../sections/faq';
import { Hero } from '../../sections/hero';
import { Items } from '../../sections/items';
import { KeyFacts } from '../../sections/key-facts';
import { Paragraphs } from '../../sections/paragraphs';
import { Section } from '../../sections/section';
import { SelfCheckSlot } from './self-check/slot';
import { useEdition } from '../../site-context';

export function Nis2Page(): ReactElement {
  const copy = useEdition().pages.nis2;
  return (
    <>
      <Hero copy={copy.hero}>
        <IncidentClock />
      </Hero>
      <KeyFacts copy={copy.keyFacts} />
      <Section copy={copy.overview}>
        <Paragraphs texts={copy.overview.paragraphs} />
      </Section>
      <Section copy={copy.scope}>
        <Checklists lists={copy.scope.checklists} />
      </Section>
      <Section copy={copy.selfCheck} layout="wide" tone="sunken">
        <SelfCheckSlot />
      </Section>
      <Section copy={copy.services} layout="wide">
        <Items items={copy.services.items} look="steps" />
      </Section>
      <Section copy={copy.calendar} layout="wide" tone="ink">
        <Timeline deadlines={copy.calendar.deadlines} />
      </Section>
      <Faq copy={copy.faq} />
      <Enquiry copy={copy.enquiry} />
    </>
  );
}
