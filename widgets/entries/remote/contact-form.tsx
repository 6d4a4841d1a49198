import type { ReactElement } from 'react';
import type { FormHost } from '../../../api/contract/form-host';
import { ContactForm as Form } from '../../contact-form/contact-form';
import { keepDraft } from '../../contact-form/draft';
import type { ContactFormProps } from '../props';
import { REMOTE_ORIGIN } from './remote-origin';
import { useLanguage } from './use-language';

export default function ContactForm(props: ContactFormProps & { host?: FormHost }): ReactElement {
  return <Form {...props} lang={useLanguage(props)} api={props.api ?? REMOTE_ORIGIN} />;
}

/** Tells the shell whether this form can hydrate the markup that its server rendered. */
ContactForm.release = __WIDGETS_RELEASE__;

/** The shell calls this when the visitor leaves a page with the form. */
ContactForm.keepDraft = keepDraft;
