import formCss from '../../contact-form/contact-form.css?inline';
import baseCss from '../../runtime/base.css?inline';

export { default as ContactForm } from '../remote/contact-form';

/** All that the form needs to look right without JavaScript, apart from the tokens. */
export const contactFormCss = baseCss + formCss;
