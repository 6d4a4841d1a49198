import type { ReactElement } from 'react';
import type { FormHost } from '../../../api/contract/form-host';
import { ContactForm as Form } from '../../contact-form/contact-form';
import { finishSending } from '../../contact-form/deliver';
import type { ContactFormProps } from '../props';
import { asRemote } from './as-remote';
import { REMOTE_ORIGIN } from './remote-origin';
import { useLanguage } from './use-language';

function ContactForm(props: ContactFormProps & { host?: FormHost }): ReactElement {
  return <Form {...props} lang={useLanguage(props)} api={props.api ?? REMOTE_ORIGIN} />;
}

/** Tells the shell whether this form can hydrate the markup that its server rendered. */
ContactForm.release = __WIDGETS_RELEASE__;

ContactForm.finishSending = finishSending;

export default asRemote(ContactForm);
