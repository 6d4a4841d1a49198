import type { ReactElement } from 'react';
import { LearningCurve } from './learning-curve';
import { VoiceSample } from './voice-sample';
import { Hero } from '../../sections/hero';
import { Items } from '../../sections/items';
import { KeyFacts } from '../../sections/key-facts';
import { Section } from '../../sections/section';
import { ServiceEnding } from '../../sections/service-ending';
import { Table } from '../../sections/table';
import { useEdition } from '../../site-context';

export function TrainingPage(): ReactElement {
  const copy = useEdition().pages.training;
  return (
    <>
      <Hero copy={copy.hero}>
        <LearningCurve />
      </Hero>
      <KeyFacts copy={copy.keyFacts} />
      <Section copy={copy.programmes} layout="wide">
        <Table {...copy.programmes.table} />
      </Section>
      <Section copy={copy.deepfake} layout="wide" tone="ink">
        <VoiceSample />
        <Items items={copy.deepfake.items} look="columns" />
      </Section>
      <Section copy={copy.formats}>
        <Items items={copy.formats.items} look="cards" />
      </Section>
      <Section copy={copy.steps} layout="wide" tone="sunken">
        <Items items={copy.steps.items} look="steps" />
      </Section>
      <Section copy={copy.benefits} layout="wide">
        <Items items={copy.benefits.items} look="figures" />
      </Section>
      <ServiceEnding copy={copy} />
    </>
  );
}
