import type { ReactElement } from 'react';
import { DataFlow } from './data-flow';
import { FineTiers } from './fine-tiers';
import { Checklists } from '../../sections/checklist';
import { Hero } from '../../sections/hero';
import { Items } from '../../sections/items';
import { KeyFacts } from '../../sections/key-facts';
import { Section } from '../../sections/section';
import { ServiceEnding } from '../../sections/service-ending';
import { useEdition } from '../../site-context';

export function RodoPage(): ReactElement {
  const copy = useEdition().pages.rodo;
  return (
    <>
      <Hero copy={copy.hero}>
        <DataFlow />
      </Hero>
      <KeyFacts copy={copy.keyFacts} />
      <Section copy={copy.rules} layout="wide">
        <Checklists lists={copy.rules.checklists} />
      </Section>
      <Section copy={copy.services} tone="sunken">
        <Items items={copy.services.items} look="cards" />
      </Section>
      <Section copy={copy.fines} tone="ink">
        <FineTiers tiers={copy.fines.tiers} />
      </Section>
      <Section copy={copy.steps} layout="wide">
        <Items items={copy.steps.items} look="steps" />
      </Section>
      <ServiceEnding copy={copy} />
    </>
  );
}
