// A partner's project without a framework. Each expected error shows that a type is not `any`.
import type { ConsentRecord, RedutaContactFormElement } from './elements.js';

const form: RedutaContactFormElement = document.createElement('reduta-contact-form');
const banner = document.createElement('reduta-cookie-banner');

form.firstName = 'Anna';
form.services = ['nis2', 'rodo'];
form.lang = document.documentElement.lang;
form.campaign = null;
banner.revision = 2;
banner.texts = { title: 'Ciasteczka' };
export const isOn: boolean = banner.reopenButton;
export const services: string | null = form.services;

// @ts-expect-error A getter gives the attribute's text, whatever was set.
export const revision: number | null = banner.revision;
// @ts-expect-error There is no such theme.
form.theme = 'blue';
// @ts-expect-error A switch is a boolean.
banner.consentMode = 'yes';
// @ts-expect-error This property is the banner's.
form.policyUrl = '/cookies';

form.addEventListener('reduta:contact-sent', ({ detail }) => detail.service?.length);
document.addEventListener('reduta:contact-failed', ({ detail }) => detail.code?.length);
window.addEventListener('reduta:contact-sent', ({ detail }) => detail.title.length);
addEventListener('reduta:consent', ({ detail }): ConsentRecord => detail);
addEventListener('reduta:ready', () => window.Reduta?.toast({ title: 'Gotowe' }));

// @ts-expect-error No event carries personal data.
form.addEventListener('reduta:contact-sent', ({ detail }) => detail.email);
// @ts-expect-error This event is fired at the window only.
banner.addEventListener('reduta:consent', ({ detail }) => detail);
// @ts-expect-error There is no such category.
window.Reduta?.consent.has('statistics');
// @ts-expect-error There may be no choice yet.
export const choice: ConsentRecord | undefined = window.Reduta?.consent.get();
// @ts-expect-error The script may not have run yet.
window.Reduta.consent.open();
