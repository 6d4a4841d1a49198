import type { ReactElement } from 'react';
import { RiskPyramid } from './risk-pyramid';
import { Timeline } from '../../sections/timeline';
import { Hero } from '../../sections/hero';
import { Items } from '../../sections/items';
import { KeyFacts } from '../../sections/key-facts';
import { Section } from '../../sections/section';
import { ServiceEnding } from '../../sections/service-ending';
import { Table } from '../../sections/table';
import { useEdition } from '../../site-context';

export function AiActPage(): ReactElement {
  const copy = useEdition().pages.aiAct;
  return (
    <>
      <Hero copy={copy.hero}>
        <RiskPyramid />
      </Hero>
      <KeyFacts copy={copy.keyFacts} />
      <Section copy={copy.riskClasses} layout="wide">
        <Table {...copy.riskClasses.table} />
      </Section>
      <Section copy={copy.services} tone="sunken">
        <Items items={copy.services.items} look="columns" />
      </Section>
      <Section copy={copy.calendar} layout="wide" tone="ink">
        <Timeline deadlines={copy.calendar.deadlines} />
      </Section>
      <Section copy={copy.requirements} layout="wide">
        <Items items={copy.requirements.items} look="cards" />
      </Section>
      <ServiceEnding copy={copy} />
    </>
  );
}
