import type { ReactElement } from 'react';
import { RiskMatrix } from './risk-matrix';
import { Hero } from '../../sections/hero';
import { Items } from '../../sections/items';
import { KeyFacts } from '../../sections/key-facts';
import { Section } from '../../sections/section';
import { ServiceEnding } from '../../sections/service-ending';
import { Table } from '../../sections/table';
import { useEdition } from '../../site-context';

export function AuditsPage(): ReactElement {
  const copy = useEdition().pages.audits;
  return (
    <>
      <Hero copy={copy.hero}>
        <RiskMatrix />
      </Hero>
      <KeyFacts copy={copy.keyFacts} />
      <Section copy={copy.types} layout="wide">
        <Table {...copy.types.table} />
      </Section>
      <Section copy={copy.services} tone="sunken">
        <Items items={copy.services.items} look="cards" />
      </Section>
      <Section copy={copy.method} layout="wide" tone="ink">
        <Items items={copy.method.items} look="steps" />
      </Section>
      <Section copy={copy.standards}>
        <Table {...copy.standards.table} />
      </Section>
      <Section copy={copy.benefits} layout="wide">
        <Items items={copy.benefits.items} look="columns" />
      </Section>
      <ServiceEnding copy={copy} />
    </>
  );
}
