import type { ComponentProps, ReactElement } from 'react';
import { LatestNotes } from '../news/note-list';
import { References } from '../proof/references';
import type { FaqCopy } from './copy';
import { Enquiry } from './enquiry';
import { Faq } from './faq';

interface EndingProps {
  copy: { faq: FaqCopy; enquiry: ComponentProps<typeof Enquiry>['copy'] };
}

/** What every service's page ends with. */
export function ServiceEnding({ copy }: EndingProps): ReactElement {
  return (
    <>
      <References />
      <Faq copy={copy.faq} />
      <LatestNotes />
      <Enquiry copy={copy.enquiry} />
    </>
  );
}
