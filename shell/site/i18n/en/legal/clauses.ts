// Passages that more than one legal page states, so that they cannot disagree.
import { phoneHref, type Company } from '#contract/company';
import { COMMITMENTS } from '#shell/site/facts';
import type { Block } from '#shell/site/legal/document';
import { postalAddress, registryDetails } from '../phrases';
import { days } from './periods';

export function identify(company: Company): string {
  const details = [postalAddress(company), ...registryDetails(company)].join('; ');
  return `**${company.name}** (${details})`;
}

export function mailLink({ email }: Company): string {
  return `[${email}](mailto:${email})`;
}

export function contactChannels(company: Company): [string, string, string] {
  return [
    `email: ${mailLink(company)}`,
    `phone: [${company.phone}](${phoneHref(company.phone)})`,
    `post: ${company.name}, ${postalAddress(company)}`,
  ];
}

export const RIGHTS = [
  'Subject to the conditions set out in the GDPR, you have the right to:',
  [
    '**access** your data and receive a copy of it (Article 15);',
    '**rectification** of your data (Article 16);',
    '**erasure** of your data (Article 17);',
    '**restriction** of processing (Article 18);',
    'data **portability** (Article 20);',
    '**withdraw your consent** at any time, without affecting the lawfulness of earlier processing (Article 7(3)).',
  ],
] as const satisfies Block[];

export const OBJECTION = {
  callout:
    '**You have the right to object.** Where we process your data on the basis of our legitimate interests, you may object at any time on grounds relating to your particular situation (Article 21 GDPR).',
} as const satisfies Block;

export const REQUEST_DEADLINE = `We reply within ${days(COMMITMENTS.requestDays)}, and no later than one month after receiving your request. In a complex case this period may be extended by two further months; if so, we will tell you within the first month (Article 12(3) GDPR). We may ask you to confirm your identity.`;

export const COMPLAINT =
  "If you believe that we are processing your data unlawfully, you may lodge a complaint (Article 77 GDPR) with Poland's supervisory authority, the President of the Personal Data Protection Office (UODO): ul. Stanisława Moniuszki 1A, 00-014 Warsaw, Poland, [uodo.gov.pl](https://uodo.gov.pl/).";

export const TRANSFERS = [
  'Your data may be transferred outside the [[EEA]], to the United States, through our email provider and our hosting provider.',
  'We rely on European Commission Decision (EU) 2023/1795 where the provider is certified under the Data Privacy Framework, and on standard contractual clauses in all other cases. We will give you a copy of the safeguards used if you ask.',
] as const satisfies Block[];

export const NO_PROFILING =
  'We do not profile you or make decisions about you based solely on automated processing (Article 22 GDPR). Our spam filter may quarantine a message but does not reject it: a member of staff can review and restore it.';

export const NO_TRACKING =
  "We do not use analytics, marketing or behavioural tracking scripts, or social media plug-ins. The site loads nothing from anyone else's servers.";
