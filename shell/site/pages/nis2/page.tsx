import { useState, type ComponentProps, type ReactElement } from 'react';
import { IncidentClock } from './incident-clock';
import { Timeline } from '../../sections/timeline';
import type { Page } from '../../page';
import { Checklist } from '../../sections/checklist';
import { Enquiry } from '../../sections/enquiry';
import { Faq } from '../../sections/faq';
import { Hero } from '../../sections/hero';
import { Items } from '../../sections/items';
import { KeyFacts } from '../../sections/key-facts';
import { Paragraphs } from '../../sections/paragraphs';
import { Section } from '../../sections/section';
import { SelfCheck } from './self-check/self-check';
import * as copy from './copy';
import { faq } from './faq';

function Content(): ReactElement {
  const [prefill, setPrefill] = useState<ComponentProps<typeof Enquiry>['prefill']>();
  return (
    <>
      <Hero copy={copy.hero}>
        <IncidentClock />
      </Hero>
      <KeyFacts copy={copy.keyFacts} />
      <Section copy={copy.overview}>
        <Paragraphs texts={copy.overviewText} />
      </Section>
      <Section copy={copy.scope}>
        <div className="side-by-side">
          {copy.sectors.map((list) => (
            <Checklist key={list.title} {...list} />
          ))}
        </div>
      </Section>
      <Section copy={copy.selfCheck} layout="wide" tone="sunken">
        <SelfCheck onCarry={(message) => setPrefill({ service: 'nis2', message })} />
      </Section>
      <Section copy={copy.services} layout="wide">
        <Items items={copy.services.items} look="steps" />
      </Section>
      <Section copy={copy.calendar} layout="wide" tone="ink">
        <Timeline deadlines={copy.deadlines} />
      </Section>
      <Faq entries={faq} />
      <Enquiry copy={copy.enquiry} prefill={prefill} />
    </>
  );
}

export default { Content, seo: copy.seo, faq } satisfies Page;
