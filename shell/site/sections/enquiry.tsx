import type { ComponentProps, ReactElement } from 'react';
import { phoneHref } from '../../../api/contract/company';
import { ContactFormSlot } from '../remotes/contact-form-slot';
import { useSite } from '../site-context';
import { typeset } from '../../shared/typeset';
import type { EnquiryCopy } from './copy';
import { PromiseList } from './promise-list';

interface EnquiryProps extends ComponentProps<typeof ContactFormSlot> {
  copy: EnquiryCopy;
}

/** The closing section of a page: the contact form and what follows sending it. */
export function Enquiry({ copy, prefill }: EnquiryProps): ReactElement {
  const { phone, email } = useSite().company;
  return (
    <section id="formularz" className="section sunken">
      <div className="wrap split">
        <div className="section-head">
          <p className="label">Następny krok</p>
          <h2>{typeset(copy.title)}</h2>
          <p className="intro">{typeset(copy.intro)}</p>
          <PromiseList />
          <p className="direct">
            <a href={phoneHref(phone)}>{phone}</a> <a href={`mailto:${email}`}>{email}</a>
          </p>
        </div>
        <div className="sheet">
          <ContactFormSlot prefill={prefill} />
        </div>
      </div>
    </section>
  );
}
