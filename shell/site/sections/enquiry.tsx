import type { ReactElement } from 'react';
import { phoneHref } from '#contract/company';
import { ContactFormSlot } from './contact-form-slot';
import { ServiceLeads } from '../proof/team';
import { useEdition, useSite } from '../site-context';
import { Text } from '../text/text';
import { FormShortcut } from './form-shortcut';
import { PromiseList } from './promise-list';

/** The closing section of a page: the contact form and what follows sending it. */
export function Enquiry({ copy }: { copy: { title: string; intro: string } }): ReactElement {
  const { shell, FORM_ANCHOR } = useEdition();
  const { phone, email } = useSite().company;
  return (
    <>
      <FormShortcut />
      <section id={FORM_ANCHOR} className="section sunken">
        <div className="wrap split enquiry">
          <div className="section-head">
            <p className="label">{shell.nextStep}</p>
            <h2>{copy.title}</h2>
            {copy.intro && (
              <p className="intro">
                <Text>{copy.intro}</Text>
              </p>
            )}
          </div>
          <div className="sheet">
            <ContactFormSlot />
          </div>
          {/* After the form, so that on a phone a link to the section shows its fields. */}
          <div className="enquiry-aside">
            <ServiceLeads />
            <PromiseList />
            <p className="direct">
              <a href={phoneHref(phone)}>{phone}</a> <a href={`mailto:${email}`}>{email}</a>
            </p>
          </div>
        </div>
      </section>
    </>
  );
}
