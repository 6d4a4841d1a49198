import type { ReactElement } from 'react';
import { IncidentClock } from './incident-clock';
import { Timeline } from '../../sections/timeline';
import { Checklists } from '../../sections/checklist';
import { Hero } from '../../sections/hero';
import { Items } from '../../sections/items';
import { KeyFacts } from '../../sections/key-facts';
import { NextDeadline } from '../../sections/next-deadline';
import { Paragraphs } from '../../sections/paragraphs';
import { Section } from '../../sections/section';
import { ServiceEnding } from '../../sections/service-ending';
import { SelfCheckSlot } from './self-check/slot';
import { useEdition } from '../../site-context';

export function Nis2Page(): ReactElement {
  const copy = useEdition().pages.nis2;
  return (
    <>
      <Hero copy={copy.hero} notice={<NextDeadline of={['nis2']} />}>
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
      <ServiceEnding copy={copy} />
    </>
  );
}
