import type { ReactElement } from 'react';
import { Airspace } from './airspace';
import { Actions } from '../../sections/actions';
import { Hero } from '../../sections/hero';
import { Items } from '../../sections/items';
import { KeyFacts } from '../../sections/key-facts';
import { Section } from '../../sections/section';
import { ServiceEnding } from '../../sections/service-ending';
import { Table } from '../../sections/table';
import { useEdition } from '../../site-context';

export function DronesPage(): ReactElement {
  const copy = useEdition().pages.drones;
  return (
    <>
      <Hero copy={copy.hero}>
        <Airspace />
      </Hero>
      <KeyFacts copy={copy.keyFacts} />
      <Section copy={copy.areas} layout="wide">
        <Items items={copy.areas.items} look="columns" />
      </Section>
      <Section copy={copy.scope} tone="sunken">
        <Items items={copy.scope.items} look="rows" />
      </Section>
      <Section copy={copy.jamming} layout="wide" tone="ink">
        <Items items={copy.jamming.items} look="columns" />
      </Section>
      <Section copy={copy.tests}>
        <Table {...copy.tests.table} />
        <Actions links={[copy.tests.button].filter(Boolean)} />
      </Section>
      <ServiceEnding copy={copy} />
    </>
  );
}
