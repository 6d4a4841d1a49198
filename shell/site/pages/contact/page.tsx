import type { ReactElement } from 'react';
import { ContactFormSlot } from '../../sections/contact-form-slot';
import { Faq } from '../../sections/faq';
import { Hero } from '../../sections/hero';
import { Items } from '../../sections/items';
import { Section } from '../../sections/section';
import { Channels } from './channels';
import { useEdition } from '../../site-context';
import { Text } from '../../text/text';

export function ContactPage(): ReactElement {
  const { FORM_ANCHOR, pages, shell } = useEdition();
  const { hero, form, promises, meetings, faq } = pages.contact;
  return (
    <>
      <div className="contact wrap">
        <Hero copy={hero} />
        <Channels />
        <section id={FORM_ANCHOR} className="sheet">
          <h2>{form.title}</h2>
          {form.intro && (
            <p className="note">
              <Text>{form.intro}</Text>
            </p>
          )}
          <ContactFormSlot />
        </section>
      </div>
      <Section copy={promises} layout="wide" tone="ink">
        <Items items={shell.responsePromises} look="figures" />
      </Section>
      <Section copy={meetings}>
        <Items items={meetings.items} look="rows" />
      </Section>
      <Faq copy={faq} />
    </>
  );
}
