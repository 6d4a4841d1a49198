import type { FormHost } from '#contract/form-host';
import { ContactForm } from '../../contact-form/contact-form';
import { finishSending } from '../../contact-form/deliver';
import type { ContactFormProps } from '../props';
import { asRemote } from './as-remote';

const Remote = asRemote<ContactFormProps & { host?: FormHost }>(ContactForm);

export default Object.assign(Remote, { finishSending });
