import type { ReactElement } from 'react';
import type { Page } from '../../page';
import { ContactFormSlot } from '../../remotes/contact-form-slot';
import { Faq } from '../../sections/faq';
import { Hero } from '../../sections/hero';
import { Items } from '../../sections/items';
import { Section } from '../../sections/section';
import { typeset } from '../../../shared/typeset';
import { Channels } from './channels';
import { faq, formHint, hero, meetings, promises, seo } from './copy';

function Content(): ReactElement {
  return (
    <>
      <div className="contact wrap">
        <Hero copy={hero} />
        <Channels />
        <section id="formularz" className="sheet">
          <h2>Napisz do nas</h2>
          <p className="note">{typeset(formHint)}</p>
          <ContactFormSlot />
        </section>
      </div>
      <Section copy={promises} layout="wide" tone="ink">
        <Items items={promises.items} look="figures" />
      </Section>
      <Section copy={meetings}>
        <Items items={meetings.items} look="rows" />
      </Section>
      <Faq entries={faq} />
    </>
  );
}

export default { Content, seo, faq } satisfies Page;
