import { contactFormCss } from '../../widgets/entries/server/contact-form';
import fontCss from '../shared/font/font.css?inline';
import arrivalCss from '../site/routing/arrival.css?inline';
import siteCss from '../site/styles/site.css?inline';

/** Inlined, so the first paint needs nothing but the document. */
export const PAGE_CSS = [fontCss, siteCss, arrivalCss].map((css) => css.trim()).join('');
export const FORM_CSS = contactFormCss.trim();
